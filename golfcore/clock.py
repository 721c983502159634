"""The one source of the time. Moments are aware and in UTC; the club's zone turns them into days."""

from datetime import UTC, date, datetime


def now() -> datetime:
    return datetime.now(UTC)


def day_label(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b %Y}"
