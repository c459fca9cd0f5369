"""What people can do in a match, and what the delivery of its deals does to it."""

from dataclasses import dataclass, replace

from bot.game import judge, requests, scoring
from bot.game.events import News, Note
from bot.game.hands import hints_to
from bot.game.match import Ending, close, deal, finish, mode, pause, ring
from bot.game.requests import Answer, Move, Role
from bot.game.state import Find, Match, Player, Score, SharedRound, Stage
from bot.game.turn import Turn

JUST_BEHIND = 3  # seconds
MOST_BEHIND = 5


@dataclass(frozen=True)
class Late(News):
    player: Player


@dataclass(frozen=True)
class Claimed(News):
    player: Player


def play(match: Match, move: Move, turn: Turn) -> Match | None:
    match move:
        case Answer():
            return _answer(match, move, turn)
        case requests.Alarm():
            return ring(match, turn)
        case requests.Stop():
            return _stop(match, turn) if _may_run(match, move, turn) else match
        case requests.Begin() if match.stage is not Stage.PLAYING:
            return _begin(match, move, turn)
        case _ if match.round:
            return _play_hand(match, match.round, move, turn)
        case requests.Skip() | requests.Hint() | requests.Claim():
            turn.emit_if_ours(Note.NO_HAND)
    return match


def attempt(match: Match, answer: Answer) -> judge.Attempt | None:
    """The answer, judged; None if it is only talk."""
    previous = match.previous if match.stage is Stage.PLAYING else None
    hands = (round.hand if round else None for round in (match.round, previous))
    found = judge.attempt(answer.text, *hands)
    return None if found is None or judge.is_talk(answer, found) else found


def _play_hand(match: Match, round: SharedRound, move: Move, turn: Turn) -> Match | None:
    match move:
        case requests.Shown() if round.shown is None:
            turn.alarm(match.cue, turn.request.at + match.options.seconds)
            shown = replace(round, shown=turn.request.at, message=turn.request.message)
            return replace(match, round=shown)
        case requests.Unshown(expired=expired):
            return pause(match, turn) if expired else finish(match, turn, quietly=True)
        case requests.Skip():
            # With the cue, a skip that waits for Telegram's word cannot fall on the next hand.
            if _may_run(match, requests.Skip(match.cue), turn):
                return close(match, replace(round, heard=True), Ending.SKIPPED, turn)
        case requests.Hint():
            return replace(match, round=_hint(match, round, turn))
        case requests.Claim():
            return _claim(match, round, turn)
        case requests.Submit():
            return _submit(match, round, move, turn)
    return match


def _may_run(match: Match, action: Move, turn: Turn) -> bool:
    return turn.person.id == match.starter or turn.permits(Note.STARTER_ONLY, action)


def _stop(match: Match, turn: Turn) -> Match | None:
    return finish(close(match, match.round, Ending.SKIPPED, turn) if match.round else match, turn)


def _begin(match: Match, move: Move, turn: Turn) -> Match | None:
    """Only the starter opens a lobby, but anyone who is back may end a pause."""
    if match.stage is Stage.LOBBY and not _may_run(match, move, turn):
        return match
    if mode(match).private and not match.seated:
        turn.emit(Note.NOBODY_JOINED)
        return match
    return deal(replace(match, stage=Stage.PLAYING, cue=turn.token()), turn)


def _can_score(round: SharedRound, turn: Turn) -> bool:
    person = turn.person
    if person.role is not Role.PLAYER or person.id in round.out:
        return False
    return not turn.has_looked_up(person.id, round.hand, round.dealt)


def _taking_part(match: Match, turn: Turn) -> Match:
    """Whoever tries is in the standings, and is rated, even without a point."""
    if turn.person.role is not Role.PLAYER or turn.person.id in match.scores:
        return match
    return replace(match, scores={**match.scores, turn.person.id: Score(turn.person.player)})


def _answer(match: Match, answer: Answer, turn: Turn) -> Match:
    tried = attempt(match, answer)
    if tried is None:
        if answer.how == "command":
            turn.emit_if_ours(Note.NO_HAND)
        return match
    if tried.late or not match.round:
        return _late(match, tried, turn)
    round = replace(match.round, heard=True)
    if tried.way and (mode(match).private or not _can_score(round, turn)):
        return close(match, round, Ending.SPOILED, turn)
    if tried.way:
        return _found(_taking_part(match, turn), round, tried.way, turn)
    if mode(match).private:
        turn.emit(Note.ANSWER_IN_PRIVATE)
        return replace(match, round=round)
    if not turn.stale:
        turn.emit(judge.Wrong(turn.person.player, tried))
    return replace(_taking_part(match, turn), round=round)


def _found(match: Match, round: SharedRound, way: str, turn: Turn) -> Match:
    find = Find(turn.person.player, way, round.seconds(turn.request.at))
    if mode(match).accepts(round, find, turn):
        round = replace(round, finds=(*round.finds, find))
    return close_if_over(match, round, turn)


def close_if_over(match: Match, round: SharedRound, turn: Turn) -> Match:
    if mode(match).is_over(match, round):
        return close(match, round, Ending.DONE, turn)
    return replace(match, round=round)


def _late(match: Match, tried: judge.Attempt, turn: Turn) -> Match:
    before = match.previous
    if not (before and tried.way) or turn.stale:
        return match
    find = Find(turn.person.player, tried.way, before.seconds(turn.request.at))
    if any(other.player.id == find.player.id for other in (*before.finds, *before.behind)):
        return match
    near = before.finds and find.seconds - before.finds[-1].seconds <= JUST_BEHIND
    if near and not match.round and _can_score(before, turn):
        before = replace(before, behind=(*before.behind, find)[:MOST_BEHIND])
        return replace(_taking_part(match, turn), previous=before)
    turn.emit(Late(find.player))
    return match


def _submit(match: Match, round: SharedRound, submit: requests.Submit, turn: Turn) -> Match:
    user = turn.person.id
    hints = {**round.hints, user: max(submit.hints, round.hints.get(user, 0))}
    round = replace(round, heard=True, hints=hints)
    if submit.way and _can_score(round, turn):
        return _found(_taking_part(match, turn), round, submit.way, turn)
    return close_if_over(_taking_part(match, turn), replace(round, out=(*round.out, user)), turn)


def _hint(match: Match, round: SharedRound, turn: Turn) -> SharedRound:
    rules = mode(match)
    unfound = () if rules.claims or rules.private else rules.reveal(round)
    if not unfound:
        turn.emit(Note.NO_HINTS)
        return round
    if not turn.request.tap:
        turn.emit(Note.HINT_BY_BUTTON)
        return round
    ladder = hints_to(unfound[0])[: scoring.MOST_HINTS]
    taken = min(len(ladder), round.hints.get(turn.person.id, 0) + 1)
    turn.emit(
        scoring.Hinted(ladder[:taken], cost=taken * scoring.HINT_COST) if taken else Note.NO_HINTS
    )
    return replace(round, heard=True, hints={**round.hints, turn.person.id: taken})


def _claim(match: Match, round: SharedRound, turn: Turn) -> Match:
    if not mode(match).claims:
        turn.emit_if_ours(Note.HAS_A_WAY)
        return match
    if match.previous and turn.request.quoted and turn.request.quoted == match.previous.message:
        turn.emit(Note.TOO_LATE)
        return match
    round = replace(round, heard=True)
    if not _can_score(round, turn):
        turn.emit(Note.CANNOT_SCORE)
        return replace(match, round=round)
    turn.emit(Claimed(turn.person.player))
    if all(player.id != turn.person.id for player in round.claims):
        round = replace(round, claims=(*round.claims, turn.person.player))
    return replace(_taking_part(match, turn), round=round)
