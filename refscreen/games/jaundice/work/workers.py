"""Takes the progress of checks to projects and to scavenging."""

from typing import Annotated

from refscreen.base.errors import Refused
from refscreen.content.ruleset import Ruleset
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.module import on
from refscreen.engine.params.creatures import Actor
from refscreen.engine.params.projects import WhichProject
from refscreen.engine.wording import net, strong
from refscreen.games.jaundice.rolls import checks, skills
from refscreen.games.jaundice.rulebook import book
from refscreen.games.jaundice.work import finds, projects
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.events import Saved
from refscreen.model.projects import Project
from refscreen.model.state import State

_MOST_OFFERED = 4


class Job(State, frozen=True):
    """The id of the project to which someone is set. It may since have ended."""

    name = "job"

    project: int | None = None


def job_of(campaign: Campaign, creature: Creature) -> Project | None:
    """The project to which they are set, while it needs work."""
    project_id = creature.states[Job].project
    project = campaign.projects.get(project_id) if project_id else None
    return project if project and project.needs_work else None


def within_reach(campaign: Campaign, creature: Creature) -> list[Project]:
    """The projects that need work where they are, with their own first."""
    open_here = [each for each in campaign.projects_at(creature) if each.needs_work]
    return sorted(open_here, key=lambda each: each.id != creature.states[Job].project)


def bonus(rules: Ruleset, campaign: Campaign, creature: Creature, skill: str) -> int:
    return net(checks.terms(rules, campaign, creature, skill))


def best_skill(rules: Ruleset, campaign: Campaign, creature: Creature, project: Project) -> str:
    """Of the skills and stats that fit a project, the one that adds most to their roll."""
    kind = projects.kind_of(rules, project)
    names = [*skills.ranks(creature), *book.STATS]
    if kind.skills:
        names.extend(rules[book.Rules].skills)
    fitting = filter(kind.is_served_by, names)
    return max(fitting, key=lambda name: bonus(rules, campaign, creature, name))


def _offer(worker: CreatureRef, project: Project, points: int, instead_of: int = 0) -> int:
    call = projects.add_progress.call(project, points, worker)
    return worker.ctx.offer(f"{points} to {project.name}", call, instead_of)


def contribute(worker: CreatureRef, project: Project, points: int) -> None:
    """Puts their progress to a project. It is only offered if the bar would betray them."""
    if project.is_secret or worker.is_watched:
        projects.advance(worker.ctx, project, points, worker)
    else:
        _offer(worker, project, points)


@on(Saved)
def use_progress(ctx: Context, check: Saved) -> None:
    """Fills the project that a check was for, or else offers its progress once."""
    if not (check.called_for and check.progress):
        return
    worker = ctx[check.who]
    if not worker.is_friend:
        return
    nearby = within_reach(ctx.campaign, worker.record)
    fitting = [
        each for each in nearby if projects.kind_of(ctx.rules, each).is_served_by(check.test)
    ]
    if fitting and fitting[0].id == worker.state(Job).project:
        contribute(worker, fitting[0], check.progress)
        return
    first = 0
    is_bare = finds.why_nothing_is_left(ctx.campaign, worker.record)
    if check.test.startswith(finds.SURVIVAL) and not is_bare:
        first = finds.offer(worker, check.progress)
    for project in fitting[:_MOST_OFFERED]:
        offered = _offer(worker, project, check.progress, instead_of=first)
        first = first or offered


def require_workable(campaign: Campaign, creature: Creature, project: Project) -> None:
    if not project.needs_work:
        raise Refused(f"{project.name} needs no work.")
    if project not in campaign.projects_at(creature):
        place = campaign.place_of_project(project)
        raise Refused(f"{project.name} is at {place}, and {creature.name} is not.")


def _roll(worker: CreatureRef, skill: str, title: str, modifier: int | None) -> int:
    """Rolls a check that has a purpose already, and returns its progress."""
    _, terms = checks.read_check(worker, skill, modifier, None)
    progress = checks.roll_check(worker, skill, title, terms, stake="labour").progress
    if progress:
        worker.tell_more(f" {progress} progress.")
    return progress


@action("work", "Work on a project", "Dice")
def work(ctx: Context, worker: Actor, project: Project, modifier: checks.Modifier = None) -> None:
    """A check of their best skill that fits a project, whose progress fills it."""
    require_workable(ctx.campaign, worker.record, project)
    skill = best_skill(ctx.rules, ctx.campaign, worker.record, project)
    if progress := _roll(worker, skill, skills.title(skill), modifier):
        contribute(worker, project, progress)


@action("scavenge", "Scavenge", "Dice")
def scavenge(ctx: Context, worker: Actor, modifier: checks.Modifier = None) -> None:
    """A Survival check for the room or the district, which offers Food and gear."""
    if reason := finds.why_nothing_is_left(ctx.campaign, worker.record):
        raise Refused(reason)
    skill = finds.skill_at(ctx.rules, ctx.campaign, worker.record)
    if progress := _roll(worker, skill, f"scavenges with {skill}", modifier):
        finds.offer(worker, progress)


@action("job", "Set someone to a project", "Time")
def set_job(
    ctx: Context, worker: CreatureRef, project: Annotated[Project | None, WhichProject()] = None
) -> None:
    """Their checks with a fitting skill then fill it, as does a follower's order to build. With
    no project, they are set to none."""
    worker.put(Job(project.id if project else None))
    if project:
        worker.tell(" is set to work on ", strong(project.name), ".", secret=project.is_secret)
    else:
        worker.tell(" is set to no project.", secret=True)
