"""The rules alone: no database, no front end, and a past in which nothing has happened."""

from random import Random

import solver
from bot.game import rules
from bot.game.model import actions
from bot.game.model.chat import Chat
from bot.game.model.events import News, Search
from bot.game.model.history import LookedUp, Rated
from bot.game.model.options import Choice
from bot.game.model.requests import Person, Request


class Memory:
    """As much of a history as a match needs."""

    def __init__(self):
        self.look_ups, self.rated = {}, {}

    def looked_up(self, user, key, since):
        return self.look_ups.get((user, key), -1) >= since

    def ratings(self, chat, users):
        return [self.rated[user] for user in users if user in self.rated]

    def record(self, chat, kind, key):
        return None

    def bests(self, user):
        return {}


class Table:
    """One chat, whose deals are delivered at once. Players are named by numbers from 1."""

    def __init__(self, chat=-1, seed=1):
        self.chat, self.now, self.rng, self.history = Chat(chat), 1000.0, Random(seed), Memory()
        self.alarms, self.news = [], []

    @property
    def game(self):
        return self.chat.game(0)

    @property
    def ways(self):
        puzzle = self.game.round.puzzle
        return [str(way) for way in solver.solutions(puzzle.cards, puzzle.target)]

    def play(self, **choice):
        return self.does(1, actions.Play(Choice(**choice)))

    def answers(self, user, text, **how):
        return self.does(user, actions.Answer(text=text), **how)

    def does(self, user, action, after=0, **how):
        self.wait(after)
        return self.apply(
            Request(self.chat.id, action, self.now, 0, Person(user, f"P{user}"), **how)
        )

    def wait(self, seconds):
        until = self.now + seconds
        while due := [alarm for alarm in self.alarms if alarm.at <= until]:
            alarm = min(due, key=lambda alarm: alarm.at)
            self.alarms.remove(alarm)
            self.now = max(self.now, alarm.at)
            self.apply(alarm)
        self.now = until

    def apply(self, request):
        self.chat, effects = rules.apply(self.chat, request, self.now, self.rng, self.history)
        for effect in effects:
            if isinstance(effect, News):
                self.news.append(effect)
            elif isinstance(effect, Request) and effect.chat == self.chat.id:
                self.alarms.append(effect)
            elif isinstance(effect, LookedUp):
                self.history.look_ups[effect.user, effect.key] = effect.at
            elif isinstance(effect, Rated):
                self.history.rated |= {rating.player.id: rating for rating in effect.ratings}
            elif isinstance(effect, Search):
                self.apply(Request(**{**vars(effect.request), "found": effect.job.run()}))
        if self.game and self.game.round and self.game.round.shown is None:
            self.apply(Request(self.chat.id, actions.Shown(self.game.cue), self.now))
        return effects

    def last(self, kind):
        return next(news for news in reversed(self.news) if isinstance(news, kind))
