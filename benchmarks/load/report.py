"""Prints the figures beside their goals."""

from collections.abc import Mapping
from statistics import median

from .trials import BOT_GAMES, CAPTAINS_GAMES, MOVES_IN, Plan

MOST_SLOWER = 1.5
LEAST_RATE = 1
MOST_WAIT_MS = 200
LEAST_LEFT_TO_CAPTAINS = 0.5
MOST_MIB = 300
MOST_SLOWER_WITH_BOTS = 2
AS_FAST = 1.25
"""What passes for "as with a tenth as many games", since two runs of the same thing differ too."""

DETAILS = {
    "rate": ("moves/s", 0),
    "median": ("median ms", 1),
    "p99": ("99% ms", 1),
    "late": ("late ms", 1),
    "commit": ("commit ms", 2),
    "commits": ("commits/s", 0),
    "server": ("server %", 0),
    "generator": ("generator %", 0),
}


class Report:
    def __init__(self, plan: Plan, figures: Mapping[str, Mapping[str, list[float]]]) -> None:
        self.missed = False
        self._plan, self._figures = plan, figures

    def show(self) -> None:
        rows = (self._paced, self._flat_out, self._memory, self._stored, self._beside_bots, self._beside_captains)
        for row in sorted(set(self._plan.rows)):
            rows[row - 1]()
        self._details()

    def _paced(self) -> None:
        _heading(f"1. {self._plan.games} games at a move a second, ms", "ours", "theirs")
        self._compare("99th percentile", "p99", "ours, paced", "theirs, paced", most=MOST_SLOWER)
        self._compare("median", "median", "ours, paced", "theirs, paced")
        if self._plan.by_post:
            self._compare("99th percentile, ours by POST", "p99", "ours by POST, paced", "theirs, paced")
            self._compare("median, ours by POST", "median", "ours by POST, paced", "theirs, paced")

    def _flat_out(self) -> None:
        _heading(f"2. {self._plan.games} games flat out", "ours", "theirs")
        self._compare("moves a second", "rate", "ours, flat out", "theirs, flat out", least=LEAST_RATE)
        if self._plan.by_post:
            self._compare("moves a second, ours by POST", "rate", "ours by POST, flat out", "theirs, flat out")

    def _memory(self) -> None:
        _heading(f"3. {self._plan.live_games:,} live games, {MOVES_IN} moves in", "ours", "theirs")
        mib = self._median("ours, memory", "mib")
        verdict = self._verdict(f"at most {MOST_MIB} MiB", mib <= MOST_MIB)
        self._compare("resident memory, MiB", "mib", "ours, memory", "theirs, memory", remark=verdict)
        self._compare("processes", "processes", "ours, memory", "theirs, memory")

    def _stored(self) -> None:
        few, many = (f"{games:,}" for games in self._plan.stored_games)
        trials = f"ours, {many} stored", f"ours, {few} stored"
        _heading("4. Stored games, ms", many, few)
        self._compare("start-up", "start_up", *trials, most=AS_FAST)
        self._compare("the front page", "front_page", *trials, most=AS_FAST)
        self._compare("a move, median", "median", *trials, most=AS_FAST)
        self._compare("opening a stored game", "reopening", *trials)

    def _beside_bots(self) -> None:
        trials = "ours beside bots, paced", "ours, paced"
        _heading(f"5. Row 1 while {BOT_GAMES} games of bots play, ms", "with", "without")
        self._compare("99th percentile", "p99", *trials, most=MOST_SLOWER_WITH_BOTS)
        self._compare("median", "median", *trials)
        print(f"""   {"the bots' moves a second":39}{self._median(trials[0], "bot_rate"):10,.1f}""")

    def _beside_captains(self) -> None:
        trials = "captains and mates", "captains"
        _heading(f"6. Mates beside {CAPTAINS_GAMES} tables of captains", "with", "without")
        wait, worst, waits = (self._median(trials[0], name) for name in ("wait", "wait_p95", "waits"))
        verdict = self._verdict(f"at most {MOST_WAIT_MS} ms", worst <= MOST_WAIT_MS)
        print(f"   {f'three mates answer, median of {waits:.0f}, ms':39}{wait:10,.1f}")
        print(f"   {'95th percentile':39}{worst:10,.1f}{'':34}  {verdict}")
        self._compare("the captains' moves a second", "bot_rate", *trials, least=LEAST_LEFT_TO_CAPTAINS)
        self._compare("their longest wait for a move, ms", "standstill", *trials)

    def _details(self) -> None:
        timed = {trial: figures for trial, figures in sorted(self._figures.items()) if "rate" in figures}
        if not timed:
            return
        print(f"\n{'':24}" + "".join(f"  {title}" for title, _ in DETAILS.values()))
        for trial, figures in timed.items():
            cells = (
                (f"{median(figures[name]):,.{decimals}f}" if name in figures else "").rjust(len(title) + 2)
                for name, (title, decimals) in DETAILS.items()
            )
            print(f"{trial:24}" + "".join(cells))
        print("Late: the median from when a move was due until it was sent, which its time includes. %: of one core.")

    def _compare(
        self, title: str, name: str, trial: str, other: str, *, most: float = 0, least: float = 0, remark: str = ""
    ) -> None:
        first, second = self._median(trial, name), self._median(other, name)
        ratio = first / second
        ratios = [a / b for a, b in zip(self._figures[trial][name], self._figures[other][name], strict=True)]
        spread = f"{min(ratios):.2f} to {max(ratios):.2f}" if len(ratios) > 1 else ""
        if most:
            remark = self._verdict(f"at most {most}", ratio <= most)
        elif least:
            remark = self._verdict(f"at least {least}", ratio >= least)
        print(f"   {title:39}{first:10,.1f}{second:10,.1f}{ratio:8.2f}{spread:>16}  {remark}".rstrip())

    def _verdict(self, goal: str, met: bool) -> str:
        self.missed |= not met
        return f"{goal}: {'met' if met else 'MISSED'}"

    def _median(self, trial: str, name: str) -> float:
        return median(self._figures[trial][name])


def _heading(title: str, first: str, second: str) -> None:
    print(f"\n{title:42}{first:>10}{second:>10}{'ratio':>8}{'by round':>16}  wanted")
