"""Starting, filling, finishing and wearing down projects (house rule)."""

from itertools import count
from typing import Annotated

from msgspec.structs import replace

from refscreen.base.errors import Refused
from refscreen.content.ruleset import Ruleset
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import TimePassed
from refscreen.engine.module import on
from refscreen.engine.params.creatures import Who
from refscreen.engine.params.plain import Number, Text, Word, YesOrNo
from refscreen.engine.wording import Piece, bad, good, strong
from refscreen.games.jaundice.rulebook import book
from refscreen.games.jaundice.rulebook.work_rules import ProjectKind, Work, WorkNumbers
from refscreen.games.jaundice.work import finds
from refscreen.model.campaign import Campaign
from refscreen.model.events import Happened
from refscreen.model.names import pick_word
from refscreen.model.projects import MOST_PROGRESS, Project

_MOST_PROJECTS = 40
_Need = Annotated[int | None, Number(1, MOST_PROGRESS, label="Progress needed")]
_KindName = Annotated[str, Word(suggest=lambda ctx: list(ctx.rules[Work].kinds))]


def kind_of(rules: Ruleset, project: Project) -> ProjectKind:
    kinds = rules[Work].kinds
    return kinds.get(project.kind, kinds["other"])


def _put(ctx: Context, project: Project) -> None:
    ctx.change(projects={**ctx.campaign.projects, project.id: project})


def _remove(ctx: Context, project: Project) -> None:
    others = {key: each for key, each in ctx.campaign.projects.items() if key != project.id}
    ctx.change(projects=others)


def _tell(ctx: Context, project: Project, *words: Piece, event: Happened | None = None) -> None:
    """Logs a line that starts with its name, and is as public as it is."""
    ctx.log(strong(project.name), *words, public=not project.is_secret, event=event)


def _free_name(campaign: Campaign, stem: str, is_secret: bool) -> str:
    """A name that no project has. The secret are named apart, or a gap would betray them."""
    if is_secret:
        stem = f"Secret {stem.lower()}"
    taken = {each.name.casefold() for each in campaign.projects.values()}
    names = (stem if number == 1 else f"{stem} {number}" for number in count(1))
    return next(each for each in names if each.casefold() not in taken)


def _require_unused(campaign: Campaign, name: str) -> None:
    if any(each.name.casefold() == name.casefold() for each in campaign.projects.values()):
        raise Refused(f"There is already a project called {name}.")


@action("project", "Start a project", "Time")
def start(
    ctx: Context,
    kind: _KindName,
    name: Annotated[str | None, Text()] = None,
    *,
    need: _Need = None,
    secret: bool = False,
) -> None:
    """A job here that progress fills: a barricade, a search, a repair or some other. The players
    see its bar unless it is secret."""
    campaign = ctx.campaign
    if len(campaign.projects) >= _MOST_PROJECTS:
        raise Refused(f"There can be at most {_MOST_PROJECTS} projects at once.")
    kind = pick_word(kind, ctx.rules[Work].kinds)
    usual = ctx.rules[Work].kinds[kind]
    is_secret = secret or not campaign.is_known(campaign.party)
    name = name or _free_name(campaign, usual.usual_name or kind.title(), is_secret)
    _require_unused(campaign, name)
    building = campaign.building_of(campaign.party)
    project = Project(
        ctx.new_id(),
        name,
        kind,
        need or usual.need,
        hex=campaign.party.hex,
        site=building.page.id if building else None,
        is_secret=is_secret,
    )
    _put(ctx, project)
    begun = Happened("project begun", name)
    _tell(ctx, project, f" is begun, and needs {project.need} progress.", event=begun)


def advance(ctx: Context, project: Project, points: int, worker: CreatureRef | None = None) -> None:
    """Adds progress or takes it off, and draws the consequences."""
    progress = max(0, min(project.need, project.progress + points))
    _tell(ctx, project, f": {project.progress} → {progress} of {project.need}.")
    _settle(ctx, replace(project, progress=progress), worker)


def _settle(ctx: Context, project: Project, worker: CreatureRef | None) -> None:
    """Keeps a changed project. A full one is finished, and an empty barricade falls."""
    _put(ctx, project)
    if project.stands and project.progress == 0:
        _put(ctx, replace(project, stands=False))
        fallen = Happened("barricade falls", project.name)
        _tell(ctx, project, " ", bad("falls"), ", and shelters nobody.", event=fallen)
    elif not project.stands and not project.needs_work:
        _finish(ctx, project, worker)


def _finish(ctx: Context, project: Project, worker: CreatureRef | None) -> None:
    result = kind_of(ctx.rules, project).result
    done = Happened("project done", project.name)
    if result == "shelter":
        _put(ctx, replace(project, stands=True))
        _tell(ctx, project, " ", good("stands"), ", and shelters those behind it.", event=done)
        return
    _remove(ctx, project)
    _tell(ctx, project, " is ", good("done"), ".", event=done)
    finder = worker or next(iter(ctx.party()), None)
    if result == "finds" and finder:
        worth = project.need * ctx.rules[WorkNumbers].search_yield // 100
        finds.offer(finder, min(MOST_PROGRESS, worth))


@action("progress", "Add progress to a project", "Time")
def add_progress(
    ctx: Context,
    project: Project,
    points: Annotated[int, Number(-MOST_PROGRESS, MOST_PROGRESS, label="Progress")],
    worker: Annotated[CreatureRef | None, Who(after="by")] = None,
) -> None:
    """Fills a project, or with a minus sign sets it back. If that finishes a search, the finds
    go to the worker."""
    if points == 0 or project.progress == (project.need if points > 0 else 0):
        raise Refused(f"{project.name} would stay at {project.progress} of {project.need}.")
    advance(ctx, project, points, worker)


@action("change project", "Change a project", "Time")
def change(
    ctx: Context,
    project: Project,
    *,
    name: Annotated[str | None, Text()] = None,
    need: _Need = None,
    secret: Annotated[bool | None, YesOrNo()] = None,
) -> None:
    """Gives a project another name or size, or says whether the players see it."""
    if name and name.casefold() != project.name.casefold():
        _require_unused(ctx.campaign, name)
    need = need or project.need
    changed = replace(
        project,
        name=name or project.name,
        need=need,
        progress=min(need, project.progress),
        is_secret=project.is_secret if secret is None else secret,
    )
    if changed == project:
        raise Refused("Say what to change, as in need=12.")
    seen = "secret" if changed.is_secret else "public"
    ctx.log(strong(changed.name), f" is at {changed.progress} of {need}, and {seen}.")
    _settle(ctx, changed, None)


@action("drop project", "Give up a project", "Time")
def drop(ctx: Context, project: Project) -> None:
    """Ends a project unfinished, or takes a barricade down."""
    _remove(ctx, project)
    _tell(ctx, project, " is taken down." if project.stands else " is given up.")


def wear(rules: Ruleset, campaign: Campaign) -> int:
    """What a turn of the present weather takes off a standing barricade."""
    numbers = rules[WorkNumbers]
    by_weather = {"Hail": numbers.barricade_wear, "Thunderstorm": numbers.storm_wear}
    return by_weather.get(campaign.clock.weather, 0)


@on(TimePassed)
def weather_the_barricades(ctx: Context, passed: TimePassed) -> None:
    """Wears down each standing barricade as a turn of foul weather ends, by the clock."""
    loss = wear(ctx.rules, ctx.campaign)
    if not (loss and passed.clock_moved and ctx.now % book.TURN == 0):
        return
    for project in ctx.campaign.projects.values():
        if project.stands:
            left = max(0, project.progress - loss)
            cause = ctx.campaign.clock.weather.lower()
            with ctx.in_sight_of_the_players():
                _tell(ctx, project, f" is worn in the {cause}: {project.progress} → {left}.")
                _settle(ctx, replace(project, progress=left), None)
