"""The page in Chromium: by touch on a 320-pixel phone, by keyboard, on a projector, in a frame."""

from html import escape
from pathlib import Path
from urllib.parse import urlencode

from aiohttp import web

import solver
from bot.settings import Address
from bot.web import listeners
from bot.web.table.site import TELEGRAM_SCRIPT
from tests.chat.play import right, text
from tests.process.postgres import free_port
from tests.web.browser import PROJECTOR, Visitor, merges_for
from tests.web.local import LocalTable
from tests.web.sockets import Site, launch_data, start_of

SCRIPT_COPY = Path(__file__).parents[2] / "node_modules/@twa-dev/sdk/src/telegram-web-apps.js"
FITS = "document.documentElement.scrollWidth <= 320 && document.body.scrollHeight <= innerHeight"


async def test_a_solo_game_by_touch_and_by_keyboard(chromium, tmp_path):
    async with LocalTable(tmp_path) as table:
        ann = await Visitor.open(chromium, None, locale="ru")
        sent = []
        ann.page.on("websocket", lambda socket: socket.on("framesent", lambda it: sent.append(it)))
        await ann.page.goto(table.url)
        await ann.taps("play", "blitz")
        cards, _ = await ann.hand()
        assert await ann.page.evaluate(FITS)

        sent.clear()
        drawn_at_once = await ann.page.evaluate("""() => {
            for (const text of "0*1") document.querySelector(`[data-text="${text}"]`).click();
            return document.querySelector(".spread .made b").textContent;
        }""")
        assert drawn_at_once == str(cards[0] * cards[1])
        assert await ann.sees("#spoken") == f"{cards[0]} × {cards[1]} = {drawn_at_once}"
        await ann.taps("undo")
        assert (await ann.hand())[0] == cards and sent == []

        await ann.taps("hint")
        await ann.sees(".hints")
        await ann.solves()
        await ann.sees(".remark.right", "Отлично")
        await ann.sees("h1", "Задача 2")

        cards, _ = await ann.hand()
        picked = None
        for left, sign, right_ in merges_for(solver.solve(cards), cards):
            await ann.page.keyboard.type(f"{'asdf'[left] * (left != picked)}{sign}{'asdf'[right_]}")
            picked = right_
        await ann.sees("h1", "Задача 3")
        await ann.page.keyboard.type(str(card := (await ann.hand())[0][2]))
        assert await ann.sees("[data-do=card][aria-pressed=true] b") == str(card)

        await ann.taps("stop")
        await ann.taps("stop")
        await ann.sees(".summary", "2 задачи")
        assert ann.errors == []
    assert not (tmp_path / "bot.db").exists()  # which DATABASE_URL names


async def test_a_room_of_three_across_a_reload_and_a_kill(chromium, tmp_path):
    names = ["Ann", "<b>Bo</b>", "小明"]
    async with LocalTable(tmp_path) as table:
        host = await Visitor.open(chromium, table.url, PROJECTOR)
        await host.taps("open")
        code = await host.sees(".code")
        calm = {"reduced_motion": "reduce"}
        ann = await Visitor.open(chromium, table.url, **calm)
        await ann.types("12")
        await ann.sees("h1", "no room")
        await ann.types(f"{code[:3]} {code[3:]}")
        bo = await Visitor.open(chromium, f"{table.url}?room={code}", **calm)
        ming = await Visitor.open(chromium, f"{table.url}?room={code}", locale="zh-CN", **calm)
        for phone, name in zip((ann, bo, ming), names, strict=True):
            await phone.sees(".name")
            await phone.types(name)
            await host.sees(".chip", name)
        await host.part("[name=hands]").select_option("1")
        await host.taps("host")

        await ann.solves()
        await host.sees(".chip.right", "Ann")
        await ann.page.reload()
        await ann.sees(".finished", "Well done")

        await bo.hand()
        await table.kill()
        await bo.solves()  # with nobody to hear it
        await ming.sees(".offline")
        await ming.taps("hint")
        await table.start()
        await host.sees(".joined", "2 of 3")
        await ming.sees(".hints")
        await ming.taps("pass")

        await host.sees(".ways", "= 24")
        assert await host.part(".board bdi").all_text_contents() == names[:2]
        await ming.sees(".own", "第3名")
        await host.taps("next")
        async with host.page.expect_download() as download:
            await host.part("a[download]").click()
        assert "小明" in Path(await (await download.value).path()).read_text("utf-8-sig")
        await host.taps("lobby")
        await host.sees(".lobby a[download]")
        await host.taps("host")
        assert await bo.hand() == await host.hand()
        assert not any(each.errors for each in (host, ann, bo, ming))


async def test_a_groups_match_in_the_chat_and_in_a_frame(chromium, needs, world, group, ann, bo):
    needs(SCRIPT_COPY.exists(), "copy of Telegram's script: make lint fetches it")
    port, client = free_port(), Address("127.0.0.1", free_port())
    world.telegram.main_app = True
    await world.restart(
        public_url=f"http://127.0.0.1:{port}",
        frame_origins=f"http://127.0.0.1:{client.port}",
        telegram_api_url="http://127.0.0.1:1",  # never called, but with it HTTP is allowed
    )
    (deal,) = await ann.says("/play 1", to=group)
    launch = launch_data(world.telegram.token, bo, world.clock(), start_of(deal))
    fragment = {
        "tgWebAppData": launch,
        "tgWebAppVersion": "8.0",
        "tgWebAppPlatform": "web",
        "tgWebAppThemeParams": '{"bg_color":"#17212b"}',
    }

    async def telegram_web(_):
        return web.Response(
            content_type="text/html",
            text="<meta name=viewport content='width=device-width'><body style=margin:0>"
            "<script>calls = []; onmessage = (e) => calls.push(JSON.parse(e.data).eventType)"
            "</script><iframe width=320 height=560 frameborder=0 "
            "sandbox='allow-scripts allow-same-origin allow-popups allow-forms' "
            f"src='{escape(f'{site.url}#{urlencode(fragment)}')}'></iframe>",
        )

    outer = web.Application()
    outer.router.add_get("/", telegram_web)
    site = await Site(world).start(port=port)
    try:
        async with listeners.serving(outer, client, "the client"):
            phone = await Visitor.open(chromium, None)
            await phone.page.route(TELEGRAM_SCRIPT, lambda route: route.fulfill(path=SCRIPT_COPY))
            await phone.page.goto(f"http://127.0.0.1:{client.port}/")
            phone.screen = phone.page.frame_locator("iframe")
            assert await phone.hand() == (list(group.hand), 24)
            await phone.sees("html[data-theme=dark]")
            await phone.solves()
            await phone.sees(".finished.right")
            await ann.says(right(group), to=group)
            await site.settle(60)
            await phone.sees(".podium", "Ann")
            await phone.sees(".own", "Bo")
            assert "🥇 Bo" in text(group.messages)
            assert set(await phone.page.evaluate("calls")) >= {
                "web_app_ready",
                "web_app_expand",
                "web_app_setup_swipe_behavior",
                "web_app_trigger_haptic_feedback",
            }
            assert phone.errors == []
    finally:
        await site.stop()
