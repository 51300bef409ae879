"""Random decks with every feature that bears on the order of play."""

from host_tests.tools.analysis.checker.decks import RandomDeck

FLAGS = ["ash", "bell", "coin"]
LISTS = [
    (
        {"type": "form", "fields": {"A": ["a", "b"], "B": ["c", "d"]}},
        ["a, c", "a, d", "b, c", "b, d"],
    ),
    ({"type": "pick", "items": ["a", "b"]}, ["a", "b", "a, b"]),
    ({"type": "order", "items": ["a", "b", "c"]}, ["b, a, c", "c, a, b", "c, b, a", "a, c, b"]),
]


class RichDeck(RandomDeck):
    """A plain random deck, with a few twists made in it."""

    def __init__(self, seed):
        super().__init__(seed, discards=seed % 3 == 0)
        self.top = {"minutes": 10}
        self.flags, self.inputs = [], []
        for outcome in self.outcomes:
            if outcome.get("wrong") or any(outcome is joke for joke in self.jokes):
                outcome["time"] = self.random.choice(["0s", "-30s"])
        twists = [getattr(self, name) for name in dir(self) if name.startswith("twist_")]
        late = [self.make_a_list, self.share_a_code, self.make_a_machine, self.take_a_letter]
        for twist in self.random.choices(twists, k=self.random.randint(1, 4)):
            twist()
        for twist in late:
            while self.chance(0.35):
                twist()
        for twist in (self.charge_for_a_card, self.make_them_wait, self.make_a_timed_device):
            if self.chance(0.15):
                twist()
                if self.chance(0.7):
                    self.twist_sudden_death()
        if self.chance(0.12):
            self.make_a_device_that_remembers()

    def source(self):
        source = {**self.top, "flags": self.flags, "inputs": self.inputs, **super().source()}
        return {key: value for key, value in source.items() if value}

    def locks(self):
        return [card for card in self.cards.values() if "answers" in card]

    def any_lock(self):
        return self.random.choice(self.locks())

    def effect(self):
        """One thing that an outcome may do."""
        return self.random.choice(
            [
                lambda: {"discards": [self.any_card()]},
                lambda: {"reveals": [self.any_card()]},
                lambda: {"sets": [self.flag()]},
                lambda: {"lose": True},
                lambda: {"say": "Hm."},
            ]
        )()

    def flag(self):
        name = self.random.choice([each for each in FLAGS if each not in self.inputs])
        self.flags += [name] if name not in self.flags else []
        return name

    def condition(self):
        """A lock, or a flag that something sets."""
        if self.chance(0.3):
            return self.some_locks(1)[0]
        if self.flags and self.chance(0.5):
            return self.random.choice(self.flags)
        if self.chance(0.25):
            self.flags += ["lid"] if "lid" not in self.flags else []
            self.inputs = ["lid"]
            return "lid"
        flag = self.flag()
        self.random.choice(self.outcomes).setdefault("sets", []).append(flag)
        return flag

    def flag_condition(self):
        name = self.condition()
        return name if name in self.flags else self.flag_condition()

    def twist_a_near_miss(self):
        answers = self.any_lock()["answers"]
        answers[str(6000 + len(self.outcomes))] = miss = {"wrong": True, **self.effect()}
        self.outcomes.append(miss)

    def twist_alarms(self):
        """Near misses that take a card away. Some of them bring a loss."""
        for code in ("8001", "8002"):
            flag = self.flag()
            miss = {"wrong": True, "time": "0s", "sets": [flag], "discards": [self.any_card()]}
            self.any_lock()["answers"][code] = miss
            if self.chance(0.6):
                self.events.append({"at": "90s", "after": [flag], "lose": True})

    def twist_a_lock_that_waits(self):
        self.any_lock().setdefault("after", []).append(self.flag_condition())

    def twist_tries(self):
        lock = self.any_lock()
        lock["tries"] = self.random.randint(1, 2)
        if self.chance(0.7):
            lock["spent"] = self.effect()

    def twist_an_event(self):
        when = self.random.choice([{"at": "0s"}, {"at": "0s"}, {"at": "90s"}, {"left": "7:00"}])
        event = {**when, **self.effect()}
        event["after"] = [self.condition()] if self.chance(0.8) else []
        event["unless"] = [self.condition()] if self.chance(0.2) else []
        self.events.append(event)

    def twist_sudden_death(self):
        self.top["minutes"] = self.random.choice([3, 5, 10])
        self.events.append({"left": "0s", "lose": True})

    def twist_time(self):
        right = [each for each in self.outcomes if "time" not in each]
        if right:
            self.random.choice(right)["time"] = self.random.choice(["+2:00", "-4:00"])

    def twist_a_hidden_card_that_waits(self):
        hiding = [name for name, card in self.cards.items() if "hides" in card]
        if hiding:
            host = self.random.choice(hiding)
            next(iter(self.cards[host]["hides"].values()))["after"] = [self.condition()]
            self.random.choice(self.outcomes).setdefault("discards", []).append(host)

    def twist_a_card_machine_that_waits(self):
        for card in self.cards.values():
            if "machine" in card and "answers" not in card:
                card["after"] = [self.condition()]

    def twist_a_hint_that_waits(self):
        self.any_lock()["hints"] = [{"say": "Hm.", "after": [self.condition()]}]

    def charge_for_a_card(self):
        self.cards[self.any_card()]["penalty"] = True
        self.top.setdefault("penalties", {})["button"] = self.random.choice(["2:00", "6:00"])

    def make_them_wait(self):
        """Some near miss is the way to a card, so the wait may be on the way to the win."""
        self.top.setdefault("penalties", {})["wait"] = self.random.choice(["1:00", "5:00"])
        for lock in self.locks():
            right = next(iter(lock["answers"].values()), None)
            if "machine" not in lock and isinstance(right, dict) and "reveals" in right:
                miss = {"wrong": True, "time": "-10s", "reveals": right.pop("reveals")}
                lock["answers"]["6999"] = miss
                return

    def make_a_timed_device(self):
        """A pump that leaks, perhaps faster than fingers fill it, or a slow kettle."""
        lock = self.any_lock()
        if "machine" not in lock:
            self.as_a_device(lock)
            machine = lock["machine"]
            if self.chance(0.6):
                machine["ticks"] = {"per_second": self.random.choice([3, 5, 10]), "do": "n -= 1"}
            else:
                machine["state"]["heat"] = {"max": 69}
                machine["keys"] = {1: {"do": "n = 0"}}
                boil = "heat = (heat + 1) % 70\nn += heat == 0"
                machine["ticks"] = {"per_second": 1, "do": boil}

    def make_a_device_that_remembers(self):
        """It counts to 1 only before a flag is set, and on from there only after."""
        lock = self.any_lock()
        if "machine" not in lock:
            self.as_a_device(lock)
            flag = self.flag_condition()
            lock["machine"].pop("ticks", None)
            lock["machine"]["keys"] = {1: {"do": f"n += (n > 0) == {flag}"}}

    def make_a_list(self):
        answers = self.any_lock()["answers"]
        typed = self.random.choice(list(answers))
        if isinstance(outcome := answers[typed], dict) and "when" not in outcome:
            other = self.effect()
            if self.chance(0.5):
                other["wrong"] = True
            first, last = self.random.sample([other, outcome], 2)
            first[self.random.choice(["after", "unless"])] = [self.condition()]
            answers[typed] = [first, last]

    def share_a_code(self):
        """Two right codes that are alike make an error, unless one lock waits for the other."""
        codes = [
            name for name, card in self.cards.items() if "answers" in card and "machine" not in card
        ]
        if len(codes) > 1:
            first, second = (self.cards[name] for name in self.random.sample(codes, 2))
            typed = self.random.choice(list(first["answers"]))
            if typed not in second["answers"] and self.chance(0.6):
                second["answers"][typed] = {"wrong": True, **self.effect()}
            elif typed not in second["answers"]:
                second["answers"][typed] = second["answers"].popitem()[1]
                earlier = next(name for name in codes if self.cards[name] is first)
                if not first["after"]:
                    second["after"].append(earlier)

    def make_a_machine(self):
        lock = self.any_lock()
        if "machine" not in lock:
            kinds = [self.as_a_number, self.as_a_list, self.as_a_panel, self.as_a_device]
            self.random.choices(kinds, [1, 2, 2, 4])[0](lock)

    def as_a_number(self, lock):
        lock["machine"] = {"type": self.random.choice(["number", "word"])}

    def as_a_list(self, lock):
        """So short that wrong answers can run out before the tries do."""
        machine, entries = self.random.choice(LISTS)
        if len(lock["answers"]) <= len(entries):
            typed = self.random.sample(entries, len(lock["answers"]))
            lock["answers"] = dict(zip(typed, lock["answers"].values(), strict=True))
            lock["machine"] = machine

    def as_a_device(self, lock):
        """A counter. One answer may stand in the way of another, and flags may move both."""
        most = self.random.randint(2, 4)

        def rule():
            rules = ["n += 1", "n += 1", f"n = (n + 2) % {most + 1}", "n = n * 2 + 1"]
            flagged = self.chance(0.25)
            return f"n += 1 + {self.flag_condition()}" if flagged else self.random.choice(rules)

        lock["machine"] = {
            "type": "device",
            "state": {"n": {"max": most}},
            "keys": {key: {"do": rule()} for key in range(1, self.random.randint(2, 3))},
            "submit": self.chance(0.4),
            **({"ticks": {"per_second": 2, "do": rule()}} if self.chance(0.25) else {}),
        }
        values = self.random.sample(range(1, most + 1), most) + [0] * len(lock["answers"])
        for value, (label, outcome) in zip(values, lock["answers"].items(), strict=False):
            when = f"n == {value}"
            if self.chance(0.3):
                when += f" and {self.random.choice(['', 'not '])}{self.flag_condition()}"
            first, *others = outcome if isinstance(outcome, list) else [outcome]
            first = {**first, "when": when}
            lock["answers"][label] = [first, *others] if others else first

    def as_a_panel(self, lock):
        """Some of its answers lie beyond its near misses."""
        screens = {"hall": {"say": "Go.", "keys": {}}}
        ways_in = [screens["hall"]]
        for typed, outcome in sorted(lock["answers"].items(), reverse=True):
            screens[typed] = {"say": "Here.", "keys": {}}
            for source in self.random.choices(ways_in[-2:], k=2):
                source["keys"][len(source["keys"])] = typed
            if isinstance(outcome, dict) and outcome.get("wrong"):
                ways_in.append(screens[typed])
        lock["machine"] = {"type": "panel", "screens": screens}

    def take_a_letter(self):
        """The start card is a letter. With a number, it can be opened on the box."""
        self.cards["S"]["number"] = 77
