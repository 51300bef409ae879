import pytest
from click.testing import CliRunner
from PIL import Image, ImageChops, ImageOps, ImageStat

from escapement.adventure.face_model import GROUNDS, Face, Ground, Icon
from escapement.adventure.icons import names, search
from escapement.commands import main
from escapement.findings import AdventureFault
from escapement.paper.deck.grounds import draw_ground
from escapement.paper.deck.scene import arranged
from host_tests.tools.paper.deck import manual
from host_tests.tools.paper.deck.paper import page_text, patch_of

MAGENTA = (255, 0, 255)


def flat(proofed, more):
    window = proofed(f'icons: {{color: "#f0f", flat: true, {more}}}').window()
    return window, patch_of(window, MAGENTA)


def test_an_icon_is_printed_at_its_place_size_and_angle(proofed):
    _, (left, top, right, foot) = flat(proofed, "icon: key, x: 30, y: 75, size: 20")
    assert ((left + right) / 2, (top + foot) / 2) == pytest.approx((165, 495), abs=8)
    assert 170 < foot - top <= 200
    _, turned = flat(proofed, "icon: key, x: 30, y: 75, size: 20, angle: 90")
    assert turned[2] - turned[0] == pytest.approx(foot - top, abs=3)


def test_a_mirrored_icon_faces_the_other_way(proofed):
    def shape(more):
        window, box = flat(proofed, f"icon: cat{more}")
        return window.crop(box).resize((60, 60)).getchannel("G").point(lambda n: 255 * (n > 60))

    def apart(one, other):
        return ImageStat.Stat(ImageChops.difference(one, other)).mean[0]

    usual, mirrored = shape(""), shape(", mirror: true")
    assert apart(ImageOps.mirror(usual), mirrored) < 12 < 40 < apart(usual, mirrored)


@pytest.mark.parametrize("count", [1, 2, 3, 4, 7, 12, 60])
def test_loose_icons_lie_apart_inside_the_window_in_reading_order(count):
    icons = arranged(Face(icons=(Icon("key"),) * count))
    places = [(icon.y * 0.66, icon.x * 0.55) for icon in icons]
    size = icons[0].size
    assert places == sorted(places)
    for index, (y, x) in enumerate(places):
        assert size / 2 < x < 55 - size / 2 and size / 2 < y < 60 - size / 2
        assert all(max(abs(y - v), abs(x - u)) > size for v, u in places[:index])


def test_lettering_is_text_and_must_stay_on_the_picture(proofed):
    proof = proofed('icons: {text: "#a *b*", x: 50, y: 20, flat: true}')
    assert ("#a *b*" in proof.text, proof.findings) == (True, "")
    assert "lettering runs off" in proofed("icons: {text: Keep out, x: 95, y: 20}").findings


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("icons: chest-of-gold", "There is no icon `chest-of-gold`"),
        ("icons: padlok", "There are padlock"),
        ("icons: teddy-bear", "There are bear-face"),
        ("icons: key reddish", "A colour goes after the name"),
        ("icons: {icon: key, x: 5}", "`y` is missing"),
        ("icons: {icon: key, text: Hello}", "both `icon` and `text`"),
        ("icons: {icon: key, color: puce}", "Or name one: red,"),
        (f"icons: [{'key, ' * 61}]", "The limit is 60"),
        ("ground: jungle", "one of: room, cellar"),
        ("layout: scroll", "plain, letter, note, sign"),
        ("crop: yes", "Write `crop: fill`"),
    ],
)
def test_a_mistake_is_told_with_its_line_and_remedy(proofed, line, complaint):
    with pytest.raises(AdventureFault, match=r"adventure\.yaml:8: error") as fault:
        proofed(line)
    assert complaint in str(fault.value)


def test_every_ground_is_its_own_takes_a_colour_and_never_changes():
    drawn = [draw_ground(Ground(name, colour)) for name in GROUNDS for colour in (None, "#112233")]
    assert len(set(drawn)) == len(drawn)
    assert draw_ground(Ground(GROUNDS[-2])) == drawn[-4]


@pytest.mark.parametrize(
    ("lines", "credited"),
    [(["icons: key"], True), (["layout: note", "text: A [key]"], True), (["text: A [key]"], False)],
)
def test_the_aid_credits_the_icons_if_there_are_any(shed, lines, credited):
    shed.add(12, *lines)
    assert ("game-icons.net" in page_text(shed.print("--only", 25), 2)) == credited


def test_the_command_finds_and_shows_icons(tmp_path):
    sheet = tmp_path / "found.png"
    found = CliRunner().invoke(main, ["icons", "Keys", "pine tree", "-o", str(sheet)]).output
    assert found.startswith("Keys: key, ")
    assert found.index("skeleton-key") < found.index("monkey")
    assert "pine tree: pine-tree" in found
    assert patch_of(Image.open(sheet).convert("RGB"), (0x46, 0xA1, 0x4F), within=8)
    assert CliRunner().invoke(main, ["icons", "qqqq"]).exit_code == 1


@pytest.mark.parametrize(
    ("word", "meant", "chance"),
    [
        ("ice", "iceberg", "dice-fire"),
        ("oil", "oil-can", "rope-coil"),
        ("rain", "raining", "brain"),
    ],
)
def test_a_search_leaves_out_names_that_only_happen_to_hold_the_letters(word, meant, chance):
    assert chance in names()
    assert (meant in search(word), chance in search(word)) == (True, False)


@pytest.mark.parametrize("name", ["icons.png", "layouts.png"])
def test_the_manuals_examples_print(tmp_path, name):
    findings, faces = manual.faces(manual.examples()[name], tmp_path, 30)
    assert (findings, len(faces) > 2) == ([], True)
