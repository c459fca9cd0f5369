"""What is asked of the solver about a message."""

import solver
from bot.game import judge
from bot.game.model.puzzle import Puzzle


def test_a_remark_that_a_hand_is_impossible_is_not_settled():
    for cards in ((1, 1, 1, 1), (1, 2, 3, 4)):
        verdict = judge.attempt("I think it is impossible", Puzzle(cards)).verdict
        assert isinstance(verdict.reason, solver.Unreadable)


async def test_a_wrong_answer_in_a_group_is_checked_once(world, group, ann, bo, monkeypatch):
    def check(text, *hand, **rules):
        checked.append(text)
        return real(text, *hand, **rules)

    await ann.says("/play race", to=group)
    await ann.says("/skip", to=group)
    await world.wait(5)
    checked, real = [], solver.check
    monkeypatch.setattr(solver, "check", check)
    (verdict,) = await bo.says("maybe " + "+".join(map(str, group.hand)) + "+0?", to=group)
    assert verdict.text.startswith("❌") and len(checked) == 1
