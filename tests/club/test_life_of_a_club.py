"""Everything that a club does, in any order, with `checks` made after each step.

`IGROTEKA_CLUB_SEEDS=1-200` runs those seeds in place of the usual few.
"""

import itertools
import os
import time
from collections import Counter
from contextlib import closing
from copy import deepcopy
from unittest import mock

import pytest
from hypothesis import HealthCheck, Phase, assume, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)
from sqlalchemy import update

from igroteka.coach.puzzles import list_puzzles
from igroteka.core.errors import BadInput
from igroteka.store import open_database
from igroteka.store.copying import back_up, copy_database
from igroteka.store.schema import rooms
from tests.club import checks
from tests.club.club import DAY, PATIENCE, Club, Contest, Table
from tests.support.client import answer, refusal
from tests.support.playing import action_for

FIRST, _, LAST = os.environ.get("IGROTEKA_CLUB_SEEDS", "1-3").partition("-")
SEEDS = range(int(FIRST), int(LAST or FIRST) + 1)
STEPS = 80
MOST_DEVICES = 4
THINKING = 600
FORMATS = ("swiss", "round-robin", "same-deal", "puzzles")

# The server draws codes and sides by lot, so what Hypothesis draws must not depend on its answers.
CHANCE = st.randoms(use_true_random=True)
# One rule draws these steps, since Hypothesis would leave many rules out of each run.
WEIGHTS = Counter(
    add_device=1, sign_out=1, rename_and_save=1, delete=2,
    challenge=2, join_room=1, play=5, give_up=3, claim=1, time_passes=4,
    next_round=4, enter_late=1, tie_guest=2, come_and_go=4, pause=3, attempt=1, correct=4,
    prune=1, back_up=1, restore=1,
)  # fmt: skip


class Life(RuleBasedStateMachine):
    def __init__(self, location, folder, puzzle, tally):
        super().__init__()
        self.location, self.folder, self.puzzle, self.tally = location, folder, puzzle, tally
        self.club, self.backups = None, []

    def teardown(self):
        if self.club:
            self.club.server.stop()

    @property
    def known(self):
        return self.club.known

    def note(self, what, response=None):
        """Counts what was done, and prints it, which shows only when the test fails."""
        is_done = response is None or response.is_success
        assert is_done or response.is_client_error, response.text
        self.tally[what] += is_done
        print(what, "" if response is None else response.request.url.path, end=" ")
        print("done" if is_done else refusal(response))
        return is_done

    def someone(self, chance):
        person = chance.choice(list(self.known.people.values()))
        return person, chance.choice(person.keys)

    def some_event(self, chance):
        are_over = all(each.seen["status"] == "over" for each in self.known.contests.values())
        if are_over or chance.random() < 0.05:
            self.open_event(chance)
        contests = list(self.known.contests.items())
        return contests[-1] if chance.random() < 0.7 else chance.choice(contests)

    def some_game(self, chance, event=None):
        """A room in play with one of its people, if there is any."""
        codes = [code for code, table in self.known.tables.items() if event in (None, table.event)]
        codes = codes[-8:]
        chance.shuffle(codes)
        for code in codes:
            room = self.club.room(code)
            if room["status"] == "playing" and (people := self.people_at(code, room)):
                return code, room, people
        return None, None, None

    def people_at(self, code, room):
        """By seat, those who hold a token."""
        table, seated = self.known.tables[code], [p for p in room["players"] if p["playing"]]
        if not table.event:
            return {p["seat"]: p["player"] for p in seated if p["player"] in table.tokens}
        contest = self.known.contests[table.event]
        numbers = {each["name"]: each["entrant"] for each in contest.seen["entrants"]}
        named = {p["seat"]: numbers.get(p["name"]) for p in seated if p["name"] != "Anonymous"}
        return {seat: number for seat, number in named.items() if number in contest.tokens}

    def direct(self, code, kind, **fields):
        return self.note(kind, self.club.organiser(code).send(kind, **fields))

    @initialize(chance=CHANCE, is_varied=st.booleans())
    def found(self, chance, is_varied):
        # Hypothesis begins with its simplest example, which is one step over and over.
        assume(is_varied)
        self.club = Club(self.location)
        for _ in range(5):
            self.club.new_person()
        self.challenge(chance)
        self.open_event(chance)

    @rule(step=st.sampled_from(list(WEIGHTS.elements())), chance=CHANCE)
    def take(self, step, chance):
        getattr(self, step)(chance)

    @invariant()
    def holds(self):
        self.tally["steps"] += 1
        checks.check_all(self.club)

    # Players

    def add_device(self, chance):
        person, key = self.someone(chance)
        if len(person.keys) == MOST_DEVICES:
            return
        kind = chance.choice(["link", "recovery-link"])
        secret = answer(self.club.ask(key, "POST", f"/players/me/{kind}"))["secret"]
        response = self.club.ask(None, "POST", "/players/devices", {"secret": secret})
        person.keys.append(answer(response)["key"])
        self.note("add-device")

    def sign_out(self, chance):
        person, key = self.someone(chance)
        if len(person.keys) == 1:
            return self.add_device(chance)
        person.keys.remove(key)
        devices = answer(self.club.ask(key, "GET", "/players/me/devices"))
        (lost,) = (device["id"] for device in devices if device["current"])
        assert self.club.ask(person.keys[0], "DELETE", f"/players/me/devices/{lost}").is_success
        self.note("sign-out")
        for held in [each for each in person.tokens if each[2] == key]:
            self.known.signed_out.append(held)
            _, kind, code = held[0].split("/")
            if kind == "rooms" and code in self.known.tables:
                self.take_seat(code, person, person.keys[0], f"/players/me/rooms/{code}")
            elif code in self.known.contests:
                assert self.club.enter(code, person, person.keys[0]).is_success
        return None

    def rename_and_save(self, chance):
        person, key = self.someone(chance)
        name, word = self.club.new_name(), self.club.new_name()
        person.names[:0] = [name, word]
        answer(self.club.ask(key, "PATCH", "/players/me", {"name": name}))
        entry = {"kind": "words", "name": word, "items": [word]}
        self.note("save", self.club.ask(key, "POST", "/players/me/shelf", entry))

    def delete(self, chance):
        club, (person, key) = self.club, self.someone(chance)
        others = {id: [each[:2] for each in games] for id, games in club.results().items()}
        assert club.ask(key, "DELETE", "/players/me").is_success
        self.note("delete")
        self.known.deleted.append(self.known.people.pop(person.id))
        for table in self.known.tables.values():
            table.tokens.pop(person.id, None)
        for contest in self.known.contests.values():
            for number in (n for n, player in contest.players.items() if player == person.id):
                person.names += contest.names[number]
                contest.tokens.pop(number, None)
        for id, games in club.results().items():
            assert set(others[id]) <= {each[:2] for each in games}, "an opponent lost a result"

        club.new_person()
        heir = list(self.known.people.values())[-1]
        visited = [{"code": path.split("/")[2], "token": token} for path, token, _ in person.tokens]
        answer(club.ask(heir.keys[0], "POST", "/players/me/take-over", {"visited": visited}))
        assert club.history(heir) == []
        checks.check_rooms_and_histories(club)

    # Rooms

    def take_seat(self, code, person, key, path, body=None):
        response = self.club.ask(key, "POST", path, body)
        if self.note("take-seat", response):
            code, token = response.json()["code"], response.json()["token"]
            table = self.known.tables.setdefault(code, Table({}))
            table.tokens[person.id] = token
            person.tokens.append((f"/rooms/{code}", token, key))
            return code
        return None

    def challenge(self, chance):
        (maker, key), (other, _) = self.someone(chance), self.someone(chance)
        body = {"game": "neutron", "name": maker.names[0], "rated": chance.random() < 0.6}
        body["options"] = chance.choice([{}, {}, {"days": 14}])
        sent = self.take_seat(None, maker, key, "/rooms", {**body, "opponent": other.id})
        code = sent or self.take_seat(None, maker, key, "/rooms", {**body, "open": True})
        self.known.tables[code].invited = sent and other.id
        if chance.random() < 0.7:
            self.join_room(chance, code)

    def join_room(self, chance, code=None):
        friendly = [code for code, table in self.known.tables.items() if not table.event]
        if not friendly:
            return
        code, (person, key) = code or chance.choice(friendly[-4:]), self.someone(chance)
        table = self.known.tables[code]
        if person := self.known.people.get(table.invited, person):
            key = chance.choice(person.keys)
        was_lobby = self.club.room(code)["status"] == "lobby"
        self.take_seat(code, person, key, f"/rooms/{code}/join", {"name": person.names[0]})
        if was_lobby:
            table.unseen.clear()
            table.unchanged = 0

    def play(self, chance):
        code, room, people = self.some_game(chance)
        for _ in range(chance.randint(1, 4) if code else 0):
            who = next((people[seat] for seat in room["waiting"] if seat in people), None)
            if who is None:
                return
            seat = self.club.seat(code, who)
            own = seat.look()
            if own["seat"] not in own["waiting"]:
                return
            if not self.note("move", response := seat.send(**action_for(own))):
                return
            room, table = response.json(), self.known.tables[code]
            table.moves, table.unchanged = table.moves + 1, 0

    def give_up(self, chance):
        code, room, people = self.some_game(chance)
        if code:
            (seat, who), kind = chance.choice(list(people.items())), "resign"
            if not room["event"] and chance.random() < 0.5:
                kind = "leave"
            if self.note(kind, self.club.seat(code, who).send(kind)):
                assert seat not in self.club.room(code)["outcome"]["seats"]
                checks.check_rooms_and_histories(self.club)

    def claim(self, chance, event=None):
        code, room, people = self.some_game(chance, event)
        if not code or len(people) < 2:
            return
        (_, who), (target, absentee) = chance.sample(list(people.items()), 2)
        table = self.known.tables[code]
        wait = self.known.contests[table.event].seen["settings"]["wait"] if table.event else 0
        stalled = table.unchanged - THINKING if target in room["waiting"] else 0
        absence = max(table.unseen[absentee], stalled) + self.club.real_seconds
        if self.note("claim", self.club.seat(code, who).send("claim", target=target)):
            assert absence >= max(PATIENCE, wait), "someone lost who had no time to act"

    def time_passes(self, chance):
        seconds, club = chance.choice([400, 400, 1100, 1100, 2000, DAY]), self.club
        paused = {code: event for code, event in club.events().items() if event["paused"]}
        for code, contest in self.known.contests.items():
            contest.round_age += 0 if code in paused else seconds
            contest.since_end += seconds if contest.seen["status"] == "over" else 0
        for table in self.known.tables.values():
            if table.event not in paused:
                people = self.known.contests[table.event].names if table.event else table.tokens
                table.unseen.update(dict.fromkeys(people, seconds))
                table.unchanged += seconds
        club.server.advance(seconds)
        self.note(f"{seconds} s")
        for code, event in club.events().items():
            if code in paused:
                assert checks.statuses(event) == checks.statuses(paused[code])
                assert checks.places(event) == checks.places(paused[code])
        checks.check_all(club)
        self.claim(chance)

    # Events

    def open_event(self, chance):
        terms = {
            "format": chance.choices(FORMATS, (3, 3, 2, 1))[0],
            "wait": chance.choice([0, 1000, 1000, 3000]),
        }
        if terms["format"] == "puzzles":
            terms |= {"puzzles": [self.puzzle.id], "homework": chance.random() < 0.6}
        elif terms["format"] == "same-deal":
            terms |= {"game": "spukstaben", "options": {"start": 1}, "rounds": 2}
            terms["team"] = chance.choice([1, 1, 2])
        else:
            terms |= {"game": "neutron", "games": chance.choice([1, 1, 2])}
            terms["options"] = chance.choice([{}, {}, {"days": 14}])
        terms["paper"] = chance.random() < 0.15
        opened = answer(self.club.ask(None, "POST", "/events", terms))
        self.note(terms["format"])
        print(terms)
        code, contest = opened["code"], Contest(opened["token"])
        self.known.contests[code] = contest
        for person in chance.sample(list(self.known.people.values()), chance.randint(2, 4)):
            self.club.enter(code, person, chance.choice(person.keys))
        self.club.enter(code, None, None)
        self.start_round(code)
        contest.seen = self.club.organiser(code).look()

    def start_round(self, code):
        before = self.club.organiser(code).look()
        if not self.direct(code, "next-round"):
            return
        self.known.contests[code].round_age = 0
        for round in self.club.organiser(code).look()["rounds"][-1:]:
            for board in round["boards"]:
                assert {checks.statuses(before)[n] for n in board["entrants"]} == {"active"}
                if board["room"]:
                    self.known.tables[board["room"]] = Table({}, event=code)

    def result(self, chance, event):
        if event["format"] == "same-deal":
            return {"damage": chance.choice([0, 5, 10])}
        games = event["settings"]["games"]
        first = chance.randint(0, 2 * games) / 2
        return {"points": [first, games - first]}

    def next_round(self, chance):
        """The boards that are still open are resigned, or their results are entered."""
        code, contest = self.some_event(chance)
        event = contest.seen
        for board in checks.open_boards(event):
            who = chance.choice(board["entrants"])
            if (
                board["room"] in self.known.tables
                and who in contest.tokens
                and chance.random() < 0.6
            ):
                self.note("resign", self.club.seat(board["room"], who).send("resign"))
        event = self.club.events()[code]
        for number, board in enumerate(event["rounds"][-1]["boards"] if event["rounds"] else (), 1):
            if not board["how"]:
                where = {"round": len(event["rounds"]), "board": number}
                self.direct(code, "result", **where, **self.result(chance, event))
        checks.check_all(self.club)
        self.start_round(code)

    def enter_late(self, chance):
        code, _ = self.some_event(chance)
        person, key = self.someone(chance) if chance.random() < 0.6 else (None, None)
        self.note("enter", self.club.enter(code, person, key))

    def tie_guest(self, chance):
        code, contest = self.some_event(chance)
        person, key = self.someone(chance)
        for number in contest.tokens.keys() - contest.players.keys():
            room = self.club.entrant(code, number).look()["you"]["room"]
            if room in self.known.tables:
                # Claiming a seat is not coming to its room.
                token = contest.tokens[number]
                body = {"code": room, "token": token}
                if self.note("tie", self.club.ask(key, "POST", "/players/me/seats", body)):
                    contest.players[number] = person.id
                    person.tokens.append((f"/events/{code}", token, None))
                return

    def come_and_go(self, chance):
        code, contest = self.some_event(chance)
        entrant = chance.choice(contest.seen["entrants"])
        number, is_in = entrant["entrant"], entrant["status"] == "active"
        if number in contest.tokens and chance.random() < 0.6:
            kind = "leave" if is_in else "rejoin"
            self.note(f"entrant-{kind}", self.club.entrant(code, number).send(kind))
        else:
            self.direct(code, "withdraw" if is_in else "admit", entrant=number)

    def pause(self, chance):
        code, contest = self.some_event(chance)
        if (
            self.direct(code, "resume" if contest.seen["paused"] else "pause")
            and chance.random() < 0.6
        ):
            checks.check_all(self.club)
            self.time_passes(chance)
            self.direct(code, "resume")
            checks.check_all(self.club)
            self.claim(chance, code)

    def attempt(self, chance):
        code, contest = self.some_event(chance)
        if contest.seen["format"] != "puzzles" or not contest.tokens:
            return self.play(chance)
        entrant = self.club.entrant(code, chance.choice(list(contest.tokens)))
        self.note("attempt", entrant.send("attempt", puzzle=1, move=self.puzzle.solution[0]))
        return None

    def correct(self, chance):
        code, contest = self.some_event(chance)
        event = contest.seen
        entrant, held = chance.choice(event["entrants"])["entrant"], len(event["rounds"])
        round = chance.randint(1, max(held, 1))
        board = {"round": round, "board": chance.randint(1, 2)}
        match chance.choice(
            ["result", "result", "rename", "to-paper", "half-bye", "reopen", "end"]
        ):
            case "result":
                if self.direct(code, "result", **board, **self.result(chance, event)):
                    contest.seen = self.club.organiser(code).look()
            case "rename":
                name = self.club.new_name()
                if self.direct(code, "rename", entrant=entrant, name=name):
                    contest.names[entrant].append(name)
            case "to-paper":
                self.direct(code, "to-paper", round=max(held, 1), board=board["board"])
            case "half-bye":
                self.direct(code, "half-bye", entrant=entrant, round=held + 1)
            case "reopen":
                if event["can_reopen"] and self.direct(code, "settings", rounds=held + 1):
                    contest.seen, contest.since_end = self.club.organiser(code).look(), 0
            case "end":
                self.direct(code, "end", unfinished=chance.choice(["draw", "void", "wait"]))

    # The database

    def prune(self, chance):
        club, known = self.club, self.known
        results = club.results()
        aged = [code for code in (*known.tables, *known.contests) if chance.random() < 0.4]
        known.aged.update(aged)
        club.server.stop()
        with closing(open_database(club.location)) as database, database.writing() as connection:
            long_ago = int(time.time()) - 8 * DAY
            connection.execute(update(rooms).where(rooms.c.code.in_(aged)).values(touched=long_ago))
        club.start()
        for kept in (known.tables, known.contests):
            for code in [c for c in kept if club.ask(None, "GET", f"/codes/{c}").is_error]:
                assert code in known.aged
                del kept[code]
                self.note("pruned")
        assert {table.event for table in known.tables.values()} <= {None, *known.contests}
        assert club.results() == results

    def back_up(self, chance):
        file = str(self.folder / f"backup-{len(self.backups)}.db")
        if chance.random() < 0.3:
            interrupted = mock.patch("pathlib.Path.replace", side_effect=KeyboardInterrupt)
            with interrupted, pytest.raises(KeyboardInterrupt):
                back_up(self.club.location, file)
            with pytest.raises(BadInput, match="no database"):
                copy_database(file, self.club.location, replace=True)
            self.note("interrupted-backup")
            return
        self.backups.append((file, *self.club.remember()))
        back_up(self.club.location, file)
        self.note("backup")

    def restore(self, chance):
        """The copy that a restore keeps is one more backup, so a later restore may undo it."""
        if not self.backups:
            return self.back_up(chance)
        club, (file, state, known) = self.club, chance.choice(self.backups)
        replaced = club.remember()
        club.server.stop()
        self.backups.append((str(copy_database(file, club.location, replace=True).kept), *replaced))
        club.known = deepcopy(known)
        club.start()
        self.note("restore")
        assert club.lasting_state() == state
        return checks.check_rooms_and_histories(club)


@pytest.fixture(scope="module")
def puzzle():
    return min(list_puzzles("order-chaos"), key=lambda each: each.turns)


@pytest.mark.parametrize("number", SEEDS)
def test_nothing_is_lost_and_nobody_wins_wrongly(number, puzzle, tmp_path, request):
    """Every third seed runs on PostgreSQL."""
    postgres = None if number % 3 else request.getfixturevalue("postgres")
    folders, tally = (tmp_path / str(each) for each in itertools.count()), Counter()

    @seed(number)
    def new_life():
        folder = next(folders)
        location = postgres.new_database() if postgres else str(folder / "club.db")
        return Life(location, folder, puzzle, tally)

    # A failure is not shrunk, since the server's own draws would differ each time.
    once = settings(
        max_examples=1,
        stateful_step_count=STEPS,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(new_life, settings=once)
    request.node.user_properties.append(("done", dict(tally)))
    print("TALLY", dict(tally))
