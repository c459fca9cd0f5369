"""Someone at a page in Chromium, who plays by touch."""

import re
from fractions import Fraction

import solver

PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
# No name resolves, so nothing can leave this machine.
FLAGS = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]


class Visitor:
    """`screen` is the page, or the frame in it that holds the table."""

    def __init__(self, page, touch):
        self.page, self.screen, self._touch, self.errors = page, page, touch, []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: "Policy" in line.text and self.errors.append(line.text))

    @classmethod
    async def open(cls, chromium, url, device=PHONE, **how):
        context = await chromium.new_context(**{"locale": "en", **device, **how})
        context.set_default_timeout(20_000)
        visitor = cls(await context.new_page(), device.get("has_touch"))
        if url:
            await visitor.page.goto(url)
        return visitor

    def part(self, selector):
        return self.screen.locator(selector)

    async def sees(self, selector, words=""):
        """Wait for it, and return its text."""
        found = self.part(selector).filter(has_text=words).first
        await found.wait_for()
        return await found.text_content()

    async def taps(self, do, text=None):
        selector = f"[data-do={do}]" + ("" if text is None else f'[data-text="{text}"]')
        await (self.part(selector).tap() if self._touch else self.part(selector).click())

    async def types(self, words):
        await self.part(".ask input").fill(words)
        await self.part(".ask input").press("Enter")

    async def hand(self):
        target = int(re.sub(r"\D", "", await self.sees(".hand .target")))
        return [int(card) for card in await self.part(".spread b").all_text_contents()], target

    async def merges(self, left, sign, right):
        card = self.part(f'[data-do=card][data-text="{left}"]')
        if await card.get_attribute("aria-pressed") != "true":
            await self.taps("card", left)
        await self.taps("sign", sign)
        await self.taps("card", right)

    async def solves(self, rules=solver.USUAL):
        cards, target = await self.hand()
        for merge in merges_for(solver.solve(cards, target, rules=rules), cards):
            await self.merges(*merge)


def merges_for(way, cards):
    """The taps that make a way: a place, a sign and a place for each step."""
    lying = dict(enumerate(map(Fraction, cards)))
    for step in way.steps():
        left = next(place for place, value in lying.items() if value == step.left)
        del lying[left]
        right = next(place for place, value in lying.items() if value == step.right)
        lying[right] = step.value
        yield left, step.sign, right
