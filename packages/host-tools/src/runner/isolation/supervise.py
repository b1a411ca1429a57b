"""Runs a command and leaves none of its descendants behind, where no PID namespace does that for us.

Usage: supervise.py MAX_PROCESSES COMMAND...
"""

from __future__ import annotations

import os
import resource
import signal
import sys
import time

LINUX = sys.platform == "linux"
PR_SET_CHILD_SUBREAPER = 36


def process_table() -> list[tuple[int, int, int, int, int]]:
    """The id, parent, group, user and thread count of every live process."""
    if not LINUX:
        with os.popen("/bin/ps -A -o pid=,ppid=,pgid=,uid=,stat=") as listing:
            rows = [line.split() for line in listing]
        return [(int(p), int(pp), int(g), int(u), 1) for p, pp, g, u, state in rows if state[0] != "Z"]
    table = []
    for name in filter(str.isdigit, os.listdir("/proc")):
        try:
            with open(f"/proc/{name}/stat", "rb") as file:
                fields = file.read().rpartition(b")")[2].split()
                user = os.fstat(file.fileno()).st_uid
            if fields[0] != b"Z" or int(fields[17]) > 1:
                table.append((int(name), int(fields[1]), int(fields[2]), user, int(fields[17])))
        except (OSError, IndexError):
            continue
    return table


def survivors(command: int) -> set[int]:
    table = process_table()
    found = {pid for pid, _, group, _, _ in table if group == command}
    while True:
        parents = found | {os.getpid()}
        # Our own group holds only the host's plumbing.
        children = {pid for pid, parent, group, _, _ in table if parent in parents and group != os.getpgrp()}
        if children <= found:
            return found
        found |= children


def kill_descendants(command: int) -> None:
    deadline = time.monotonic() + 1.5
    while time.monotonic() < deadline and (pids := survivors(command)):
        for pid in pids:
            try:
                os.kill(pid, signal.SIGKILL)
            except OSError:
                continue


def become(command: list[str], max_processes: int) -> None:
    os.setsid()
    signal.pthread_sigmask(signal.SIG_SETMASK, [])
    for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored_by_python, signal.SIG_DFL)
    # The kernel counts everything that this user runs.
    limit = max_processes + sum(threads for _, _, _, user, threads in process_table() if user == os.getuid())
    hard = resource.getrlimit(resource.RLIMIT_NPROC)[1]
    if hard == resource.RLIM_INFINITY or limit < hard:
        resource.setrlimit(resource.RLIMIT_NPROC, (limit, limit))
    os.execvp(command[0], command)


def main() -> int:
    if LINUX:
        import ctypes

        # Orphans now come to us rather than to init, so a daemon cannot slip away.
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    awaited = [signal.SIGTERM, signal.SIGCHLD]
    signal.signal(signal.SIGCHLD, lambda *_: None)
    signal.pthread_sigmask(signal.SIG_BLOCK, awaited)
    command = os.fork()
    if command == 0:
        become(sys.argv[2:], int(sys.argv[1]))
    try:
        while signal.sigwait(awaited) == signal.SIGCHLD:
            while (ended := os.waitpid(-1, os.WNOHANG))[0]:
                if ended[0] == command:
                    code = os.waitstatus_to_exitcode(ended[1])
                    return code if code >= 0 else 128 - code
        return 128 + signal.SIGKILL
    finally:
        kill_descendants(command)


sys.exit(main())
