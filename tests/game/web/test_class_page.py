"""A whole class: a screen that no one operates, a host who keeps order, and playing as a team."""

import io

import pytest
import segno
from web_helpers import DESKTOP, get, join, press

from boggle.game.party.lobby import PARTY_SECONDS
from boggle.game.party.party import MOST_PEOPLE
from boggle.game.party.seat import LONGEST_NAME

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect

LAN = ("192.0.2.7",)  # only what the pages are told: the server listens on loopback
SMALL_PHONE = {"viewport": {"width": 320, "height": 568}}
# Whether so many names are whole, readable, and under nothing else.
ALL_SHOW = """([selector, count]) => {
    const names = [...document.querySelectorAll(`${selector} .name`)];
    const leastSize = Math.max(innerHeight / 80, 10);
    return scrollY === 0 && names.length === count && names.every((name) => {
        const {left, right, top, bottom} = name.getBoundingClientRect();
        return name.scrollWidth <= name.clientWidth
            && parseFloat(getComputedStyle(name).fontSize) >= leastSize
            && document.elementFromPoint(left + 2, top + 2) === name
            && document.elementFromPoint(right - 2, bottom - 2) === name;
    });
}"""


def watch(page, url):
    page.goto(url)
    press(page, "Just show the game on this screen")
    return page


def play(served, host, *phones):
    host.send("start")
    host.expect("countdown")
    served.skip_countdown()
    for each in host, *phones:
        each.expect("playing")


def test_a_television_shows_everyone_without_a_touch(serve, new_page, phone):
    served = serve(lan=LAN)
    names = ["Christopher A", "Christopher B", "Ann", "Mohammed", "Isabella", "Wei"]
    pupils = [phone(served.guests, names[at % len(names)]) for at in range(MOST_PEOPLE)]
    host, screen = phone(served.host), watch(new_page(**DESKTOP), served.guests)

    def check(*lists, invitation=None):
        for width, height in (3840, 2160), (1024, 768):
            screen.set_viewport_size({"width": width, "height": height})
            for selector in lists:
                screen.wait_for_function(ALL_SHOW, arg=[selector, MOST_PEOPLE])
            for part in ("img", ".address") if invitation else ():
                expect(screen.locator(f"{invitation} {part}")).to_be_in_viewport(ratio=0.99)

    check("#players", invitation="#invitation")
    play(served, host, pupils[-1])
    pupils[-1].enter("soften")
    check("#rivals")
    host.send("finish")
    play(served, host)
    host.send("finish")
    check("#standings", "#overall", invitation="#late-invitation")
    expect(screen.locator("#overall .name").first).to_have_text("Wei (10)")
    served.stop()
    check("#final-totals")


def test_a_long_name_does_not_run_into_its_score_on_a_television(served, new_page, phone):
    host = phone(served.host, "W" * LONGEST_NAME)
    for _ in range(2):  # then the totals take half of the room
        play(served, host)
        host.send("finish")
    screen = watch(new_page(**DESKTOP), served.guests)
    for selector in "#standings", "#overall":
        screen.wait_for_function(ALL_SHOW, arg=[selector, 1])


def test_the_lobby_on_a_network_shows_the_code_of_the_guests_address(serve, new_page):
    served = serve(lan=LAN)
    address = f"192.0.2.7:{served.addresses.port}/{served.addresses.guest_secret}"
    page = watch(new_page(**DESKTOP), served.host)
    expect(page.locator("#invitation .address")).to_have_text(address)
    code = page.locator("#invitation").get_by_role("img", name="QR code")
    expect(code).to_be_in_viewport(ratio=0.99)
    assert min(code.bounding_box()[side] for side in ("width", "height")) > 200
    wanted = io.BytesIO()
    segno.make_qr(f"http://{address}/").save(wanted, "svg", omitsize=True, light="#fff")
    source = code.evaluate("code => code.decode().then(() => code.src)")
    assert get(source).body == wanted.getvalue()


def test_a_guest_sees_their_own_name_and_what_is_new(served, new_page, phone):
    host, first_ann = phone(served.host), phone(served.guests, "Ann")
    for number in range(20):
        phone(served.guests, f"Pupil {number}")
    page = new_page(**SMALL_PHONE)
    join(page, served.guests, "Ann")
    expect(page.locator("#toast")).to_contain_text("you are Ann (2)")
    expect(page.locator("#players .you")).to_be_in_viewport(ratio=0.99)
    page.get_by_role("link", name="Solver").click()
    play(served, host, first_ann)
    page.get_by_role("link", name="A round has begun").click()
    first_ann.enter("soften")
    expect(page.locator(".rival.you")).to_be_in_viewport(ratio=0.99)
    host.send("finish")
    expect(page.locator(".standing.you")).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#next-terms")).to_be_hidden()
    first_ann.send("join", name="Annie")
    expect(page.locator("#headline")).to_have_text("Annie wins!")
    host.send("terms", rules="big", cancel_shared=False)
    news = ["Big rules", "4 letters or more", "Shared words score"]
    expect(page.locator("#new-terms li")).to_have_text(news)
    expect(page.locator("#new-terms")).to_be_in_viewport(ratio=0.99)


def test_the_host_removes_a_player_from_a_round_and_locks_the_party(served, new_page):
    host, ben = new_page(**SMALL_PHONE), new_page()
    join(host, served.host, "Ann")
    join(ben, served.guests, "Ben")
    press(host, "Start")
    served.skip_countdown()
    press(host, "Players")
    host.get_by_role("switch", name="Lock the party").check()
    press(host, "Remove Ben", "Remove", "Back to the round")
    expect(host.locator(".rival .name")).to_have_text(["Ann"])
    for _ in range(2):
        expect(ben.get_by_text("has removed you")).to_be_visible()
        expect(ben.get_by_role("button", name="Join the party")).to_be_disabled()
        ben.reload()


def test_no_double_click_destroys_a_score(served, new_page, phone):
    page, party = new_page(**SMALL_PHONE), served.room.party
    join(page, served.host, "Ann")

    def slip(name):
        """The second click lands on the question's own button, the worst place for it."""
        button = page.get_by_role("button", name=name, exact=True)
        button.evaluate("button => { button.click(); document.getElementById('yes').click(); }")
        press(page, "Cancel")

    page.locator("#start").evaluate("start => { start.click(); start.click(); }")
    served.skip_countdown()
    page.locator("#word").fill("soften ")
    for name in "I'm done", "End the round":
        slip(name)
    page.locator("#word").fill("pet ")
    expect(page.locator("#points b")).to_have_text("4")
    press(page, "End the round", "End it", "Lobby")
    for name in "Ben", "Cy":
        phone(served.guests, name)
    for name in "Reset the totals", "Leave", "Remove Ben":
        slip(name)
    press(page, "Remove Ben")
    page.get_by_role("button", name="Remove", exact=True).dblclick()
    expect(page.locator("#players .name")).to_have_text(["Ann", "Cy"])
    assert [seat.total for seat in party.seats] == [4, 0]
    expect(page.locator("#toast")).to_be_empty()


def test_a_round_together_for_the_everyday_words(served, new_page, phone):
    host, screen = new_page(), watch(new_page(**DESKTOP), served.guests)
    join(host, served.host, "Ann")
    ben = phone(served.guests, "Ben")
    for name in "Together", "Everyday words":
        host.get_by_role("switch", name=name).check()
        expect(screen.locator("#summary")).to_contain_text(name, ignore_case=True)
    press(host, "Start")
    served.skip_countdown()
    ben.expect("playing")
    ben.enter("pet")
    host.locator("#word").fill("soften pet ")
    expect(host.locator("#verdict")).to_have_text("pet already found")
    for page in host, screen:
        finds = page.get_by_label("The team's words").get_by_role("listitem")
        expect(finds).to_have_text(["soften 3 Ann", "pet 1 Ben"])
        expect(finds.first).to_be_in_viewport(ratio=0.99)
        expect(page.locator("#goal")).to_contain_text("Everyday words: 2 of")
    served.clock.skip(PARTY_SECONDS)
    expect(screen.locator("#team-result")).to_contain_text("Everyday words: 2 of")
    screen.set_viewport_size(SMALL_PHONE["viewport"])
    goal, share = (each.bounding_box() for each in screen.locator("#team-result span").all())
    assert goal["height"] == share["height"]  # a line breaks between them, and inside neither
    rank = served.room.party.last_result.team.progress.rank
    expect(screen.locator("#headline")).to_have_text(f"Together: {rank}")
    expect(screen.locator(".standing .share")).to_have_text(["75%", "25%"])
