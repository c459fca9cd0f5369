"""How long `twentyfour sheet` takes from start to file: python benchmarks/sheets.py"""

import resource
import statistics
import subprocess
import sys

COMMAND = [sys.executable, "-c", "import sys, bot.cli; sys.exit(bot.cli.main())", "sheet", "-"]
SHEETS = ["-n 20", "-n 200", "-n 200 --kids", "-n 180 --level expert", "-n 200 --countdown"]


def measure(options: str, seed: int) -> tuple[float, int]:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    pdf = subprocess.check_output([*COMMAND, *options.split(), "--seed", str(seed)])
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before, len(pdf)


def main() -> None:
    print("Median processor time of three runs, with start-up and dealing")
    for options in [*SHEETS, "-n 200 --countdown --level easy", "-n 200 --size 5 --level easy"]:
        seconds, sizes = zip(*(measure(options, seed) for seed in range(3)), strict=True)
        print(f"{options:<36}{statistics.median(seconds):5.2f} s{max(sizes) / 1000:6.0f} KB")


if __name__ == "__main__":
    main()
