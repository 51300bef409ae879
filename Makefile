PYTHON ?= python3
BIN := .venv/bin

.PHONY: play site uf2 release try-wheel test quick lint bench enclosure pictures

play: .venv/playing
	$(BIN)/escapement play

# Where the UF2 or STL files cannot be built, the site goes without them.
site: .venv/testing
	-$(MAKE) uf2
	-$(MAKE) enclosure
	$(BIN)/python -c "from host_tests.javascript import checkers; checkers.provide()"
	$(BIN)/escapement export --pdf a4 --pdf letter -o build/site/play
	$(BIN)/python -m escapement.web.site --built build build/site

uf2: .venv/playing
	$(BIN)/python -m escapement.hardware.runtime --cache .cache/runtimes build

# What a tag publishes. TAG must be the package's version, as in v1.2.0.
release: .venv/testing uf2
	grep -qx 'version = "$(TAG:v%=%)"' pyproject.toml
	rm -rf build/release
	$(BIN)/python -m build --wheel --outdir build/release
	cp build/escapement-pico*.uf2 NOTICES.md build/release
	cd build/release && sha256sum * > SHA256SUMS

# Installs the wheel elsewhere, and checks, prints and plays the tutorial with it, on any system.
try-wheel:
	$(PYTHON) host_tests/try_wheel.py

test: lint
	$(BIN)/python -m host_tests.rigs.provide
	$(BIN)/pytest -n auto --dist worksteal

# The rules, the sources and the compiler, on CPython, without the tests that play whole games.
QUICK := firmware tools/adventure/source tools/adventure/devices tools/table tools/analysis/checker \
	tools/hardware/boards
SLOW := slips screens guide fuzz agrees against_brute_force

quick: lint
	$(BIN)/pytest -q -n auto -m "not unix and not pico" $(QUICK:%=host_tests/%) \
		$(SLOW:%=--ignore-glob='*_%.py')

lint: .venv/testing
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --config-file firmware/mypy.ini
	$(BIN)/lint-imports --no-logo --cache-dir .cache/lint-imports
	$(BIN)/python -m host_tests.javascript

bench: .venv/testing
	$(BIN)/python -m host_tests.rigs.provide
	$(BIN)/python -m host_tests.bench

enclosure: .venv/testing
	$(BIN)/python -m host_tests.boards.enclosure build/enclosure

# Draws the expected screens and the manual's pictures again; review them in the diff.
pictures: .venv/testing
	RECORD_SCREENS=1 $(BIN)/pytest -m "not unix and not pico and not browser" host_tests/firmware host_tests/boards
	RECORD_SCREENS=1 $(BIN)/pytest host_tests/tools/web/playing -k newcomer
	RECORD_SCREENS=1 $(BIN)/pytest host_tests/tools/web/box -k new_pico
	RECORD_SCREENS=1 $(BIN)/pytest host_tests/tools/web/writing -k "six_variants or places_turns"
	$(BIN)/python -m host_tests.firmware.motion

.venv/playing: pyproject.toml
	@echo "Installing into .venv. The first time, this takes a minute or two."
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/testing: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable ".[test]"
	$(BIN)/pip install --quiet --upgrade --target .cache/typings "micropython-rp2-rpi-pico-stubs==1.25.*"
	touch $@ .venv/playing
