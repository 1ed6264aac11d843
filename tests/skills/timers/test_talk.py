"""Talk about timers that goes on from the last turn."""

import json
from random import Random

import pytest

from tests.talk import kitchen
from whisplay.skills.timers.tools import listing


def coming(home):
    return {
        t["name"]: [at[5:16] for at in t["next"]] for t in listing(home.app.skills["timers"].file)
    }


async def ring(home, seconds):
    """What the daemon does when the first is due, and someone presses the button."""
    file = home.app.skills["timers"].file
    await home.clock.advance(seconds)
    file.ringing(due := file.read()[:1])
    await file.rung(due, answered=True)


async def test_timers_are_known_by_their_names(tmp_path):
    async with kitchen(tmp_path) as home:
        assert await home.say("Rice, twenty minutes") == "Rice, 20 minutes."
        assert await home.say("and another for the beans, six") == "Beans, 6 minutes."
        assert await home.say("give the rice five more") == "Rice, 25 minutes left."
        await home.clock.advance(110)
        left = await home.say("how long's left")
        assert left == "Beans, about 4 minutes left. Rice, about 23 minutes left."
        assert await home.say("scrap the beans") == "I've cancelled the beans timer."
        await home.say("Pasta, eleven minutes")
        assert await home.say("How long on the pastor") == "Pasta, 11 minutes left."
        assert list(coming(home)) == ["Pasta", "Rice"]


async def test_timers_are_known_by_their_names_in_chinese(tmp_path):
    async with kitchen(tmp_path) as home:
        assert await home.say("米饭，二十分钟") == "米饭，20分钟。"
        assert await home.say("再来一个豆角的，六分钟") == "豆角，6分钟。"
        assert await home.say("米饭再加五分钟") == "米饭还剩25分钟。"
        assert await home.say("还剩多久") == "豆角还剩6分钟。米饭还剩25分钟。"
        await home.say("豆角的不要了")
        assert list(coming(home)) == ["米饭"]


async def test_the_only_timer_needs_no_name(tmp_path):
    async with kitchen(tmp_path) as home:
        assert await home.say("How long's left") == "There are no timers running."
        await home.say("Set a timer for five minutes")
        await home.clock.advance(50)
        assert await home.say("How long's left") == "About 4 minutes left."


@pytest.mark.parametrize(
    ("first", "second", "names"),
    [
        (
            "Remind Gran to take her tablets at eight every morning",
            "and her drops at six in the evening",
            ("for Gran to take her tablets", "for Gran about her drops"),
        ),
        ("每天早上八点提醒奶奶吃药", "还有晚上六点滴眼药水", ("让奶奶吃药", "让奶奶滴眼药水")),
    ],
)
async def test_a_second_reminder_is_for_the_same_person_and_days(tmp_path, first, second, names):
    async with kitchen(tmp_path) as home:
        await home.say(first)
        await home.say(second)
        assert [coming(home)[name][:2] for name in names] == [
            ["03-05T08:00", "03-06T08:00"],
            ["03-04T18:00", "03-05T18:00"],
        ]


@pytest.mark.parametrize(
    "lines",
    [
        ("Remind me on Tuesday to ring the vet", "actually Wednesday's better"),
        ("周二提醒我给兽医打电话", "还是周三吧"),
    ],
)
async def test_a_better_day_moves_the_reminder(tmp_path, lines):
    async with kitchen(tmp_path) as home:
        for line in lines:
            await home.say(line)
        assert (home.turn.skill, list(coming(home).values())) == ("timers", [["03-11T09:00"]])


@pytest.mark.parametrize(
    "line",
    [
        "Set a 20 minute timer for the rice and a 10 minute timer for the peas",
        "Set timers for 10 minutes and 20 minutes",
        "十分钟后提醒我关火，二十分钟后提醒我盛饭",
    ],
)
async def test_two_in_a_breath_are_both_set(tmp_path, line):
    async with kitchen(tmp_path) as home:
        await home.say(line)
        assert [timer.length for timer in home.app.skills["timers"].file.read()] == [600, 1200]


async def test_a_time_alone_answers_the_question(tmp_path):
    async with kitchen(tmp_path) as home:
        assert await home.say("Wake me up") == "For when?"
        assert await home.say("half-past six") == "The alarm is set for 6:30 AM tomorrow."


async def test_a_stopwatch_counts_up(tmp_path):
    async with kitchen(tmp_path) as home:
        assert await home.say("start a stopwatch") == "The stopwatch is running."
        await home.clock.advance(75)
        assert await home.say("Check the stopwatch") == "1 minute and 15 seconds so far."
        await home.say("Pause the stopwatch")
        await home.clock.advance(100)
        await home.say("Resume the stopwatch")
        await home.clock.advance(5)
        assert await home.say("Stop the stopwatch") == "Stopped at 1 minute and 20 seconds."
        assert coming(home) == {}


async def test_a_repeat_rings_on_its_last_day_and_is_then_gone(tmp_path):
    async with kitchen(tmp_path) as home:
        said = await home.say("Remind me to water the plants every day until Friday")
        assert "and then every day, with the last on Friday, March 6" in said
        assert list(coming(home).values()) == [["03-05T09:00", "03-06T09:00"]]
    async with kitchen(tmp_path) as home:
        await ring(home, 23 * 3600)
        assert list(coming(home).values()) == [["03-06T09:00"]]
        await ring(home, 24 * 3600)
    assert json.loads((tmp_path / "data/timers.json").read_text())["timers"] == []


@pytest.mark.parametrize(
    ("line", "days"),
    [
        ("Remind me on the last day of every month, to read the meter", "03-31 04-30 05-31"),
        ("Remind me the first Monday of the month to worm the cat", "04-06 05-04 06-01"),
        ("Remind me every third week on Monday to clean the filter", "03-09 03-30 04-20"),
    ],
)
async def test_a_repeat_keeps_its_days_after_a_restart(tmp_path, line, days):
    async with kitchen(tmp_path) as home:
        await home.say(line)
    async with kitchen(tmp_path) as home:
        [times] = coming(home).values()
        assert [at[:5] for at in times[:3]] == days.split()


@pytest.mark.parametrize(
    ("line", "left"), [("Delete my alarm", 0), ("Stop the alarm", 1), ("Stop the timer", 1)]
)
async def test_after_a_timer_has_rung_only_a_word_for_a_sound_silences(tmp_path, line, left):
    async with kitchen(tmp_path) as home:
        await home.say("Set an alarm for 7 am")
        await home.say("Set a pasta timer for 5 minutes")
        await ring(home, 300)
        said = await home.say(line)
        assert (len(coming(home)), said == "Okay.") == (left, bool(left))


JUMBLE = """set a timer|remind me|cancel|move it|wake me|the rice|add|for|at|in|to|until|and|no,|5
|99|1.5|half|an|hour|minutes|past|p.m.|noon|tomorrow|February 30|every day
|the last day of the month|a week|before|in June|Friday
|ſix|５|½|{0}|\ue000|提醒我|计时|十|半|点|分钟|后|每月|号|直到"""


async def test_no_jumble_of_words_breaks_a_turn_or_the_file(tmp_path):
    random, words = Random(1), JUMBLE.replace("\n", "").split("|")
    async with kitchen(tmp_path) as home:
        for _ in range(150):
            line = " ".join(
                [random.choice(words[:7]), *random.choices(words, k=random.randrange(6))]
            )
            assert await home.say(line), line
            assert not home.app.skills["timers"].file.damage, line


async def test_a_course_of_doses_is_said_back_in_one_sentence(tmp_path):
    async with kitchen(tmp_path) as home:
        await home.say("Remind me to take the antibiotics three times a day for a week")
        assert await home.say("At 8 am, 2 pm and 8 pm") == (
            "The reminder to take the antibiotics is set for 8 AM, 2 PM and 8 PM, every day, "
            "with the last on Wednesday, March 11."
        )


async def after(folder, *lines):
    """The last reply, and what is then to come."""
    async with kitchen(folder) as home:
        replies = [await home.say(line) for line in lines]
        return replies[-1], coming(home)


PANS = ("Rice, twenty minutes", "Pasta, eleven minutes", "Eggs six minutes")


@pytest.mark.parametrize(
    ("said", "running"),
    [
        ("Cancel all the timers but the pasta", {"Pasta"}),
        ("Stop all the timers except for the cake", {"Rice", "Pasta", "Eggs"}),
        ("Pause everything except the pasta", {"Pasta"}),
        ("Pause all the timers but the rice", {"Rice"}),
        ("Cancel everything except the rice and the eggs", {"Rice", "Eggs"}),
    ],
)
async def test_all_but_one_spares_it_and_the_other_kinds(tmp_path, said, running):
    _, left = await after(tmp_path, *PANS, "Wake me tomorrow at 7", said)
    assert {name for name, times in left.items() if times} == {*running, ""}


async def test_all_but_one_in_chinese(tmp_path):
    said = ("米饭，二十分钟", "鸡蛋八分钟", "除了米饭，别的计时器都删了")
    assert list((await after(tmp_path, *said))[1]) == ["米饭"]


async def test_a_reminder_for_someone_needs_words(tmp_path):
    async with kitchen(tmp_path) as home:
        assert await home.say("Remind the kids at five") == "What's the reminder for?"
        assert not coming(home)
        await home.say("Feed the cat")
        assert coming(home) == {"for the kids to feed the cat": ["03-04T17:00"]}


async def test_the_day_before_asks_what_and_then_when(tmp_path):
    said = ("Remind me the day before", "The book fair on Friday", "5 pm")
    assert list((await after(tmp_path, *said))[1].values()) == [["03-05T17:00"]]


async def test_a_list_of_bare_hours_goes_through_the_day(tmp_path):
    reply, _ = await after(tmp_path, "Remind me to check the lambs at 9, 12, and 3 every day")
    assert "9 AM, 12 PM and 3 PM, every day" in reply


async def test_a_second_length_needs_no_unit(tmp_path):
    said = "Set a timer for ten minutes for the eggs and twenty for the potatoes"
    assert (await after(tmp_path, said))[0] == "Eggs, 10 minutes. Potatoes, 20 minutes."


@pytest.mark.parametrize(
    "said",
    [
        "Move tomorrow's alarm to eight",
        "Move my alarm to eight just this once",
        "Wake me at eight tomorrow instead",
        "Make tomorrow's alarm an hour later",
    ],
)
async def test_a_repeat_is_moved_for_one_day(tmp_path, said):
    async with kitchen(tmp_path) as home:
        assert "and then every weekday" in await home.say("Wake me at 7 on weekdays")
        before = listing(home.app.skills["timers"].file)
        await home.say(said)
        times = [
            [at[5:16] for at in t["next"][:2]] for t in listing(home.app.skills["timers"].file)
        ]
        assert times == [["03-05T08:00"], ["03-06T07:00", "03-09T07:00"]]
        await home.say("Undo that")
        assert listing(home.app.skills["timers"].file) == before


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Remind me on Friday to ring Mia", "Cancel Mia's reminder, she isn't going"),
        ("Remind us to put the bins out tonight", "Get rid of the bin reminder"),
    ],
)
async def test_a_reminder_is_named_by_any_form_of_one_word(tmp_path, first, second):
    reply, left = await after(tmp_path, first, second)
    assert reply.startswith("I've cancelled the reminder")
    assert not left


async def test_time_gone_and_names_that_are_not_there(tmp_path):
    async with kitchen(tmp_path) as home:
        for line in (*PANS, "Cake, 35 minutes"):
            await home.say(line)
        await home.clock.advance(120)
        gone = await home.say("How long has the pasta been on")
        assert gone == "The Pasta timer has run for 2 minutes, with 9 minutes left."
        assert await home.say("Pause the carrots please") == "There's no carrots timer."
        missing = await home.say("Cancel the chicken timer, it's done")
        assert missing.startswith("I can't find that one. You have 4,")
        assert "Cake" not in missing


async def test_it_says_what_was_missed(tmp_path):
    async with kitchen(tmp_path) as home:
        await home.say("Eggs six minutes")
        assert (await home.say("Did I miss any reminders")).startswith("No,")
        file = home.app.skills["timers"].file
        await home.clock.advance(360)
        file.ringing(due := file.read())
        await file.rung(due, answered=False)
        await home.clock.advance(600)
        assert "You missed the Eggs timer" in await home.say("Did I miss any reminders")
