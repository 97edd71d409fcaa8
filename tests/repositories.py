"""Git repositories for tests, whatever the settings of whoever runs them."""

from projects import run


def git(folder, *arguments):
    return run("git", *arguments, folder=folder).strip()


def start_repository(folder):
    git(folder, "init", "--quiet", "--initial-branch=main")
    settings = {"user.name": "Test", "user.email": "test@example.org", "commit.gpgsign": "false"}
    for name, value in (settings | {"core.autocrlf": "false"}).items():
        git(folder, "config", name, value)
    commit_all(folder)


def commit_all(folder):
    git(folder, "add", "--all")
    git(folder, "commit", "--quiet", "--allow-empty", "--message", "Edit the rules")
