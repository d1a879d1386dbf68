"""A grade's name must not pass for another that it ends in."""

import sys

from publisher.config.assets.locale import Locale


def test_a_column_marked_very_easy_does_not_pass_for_easy(build, cli, monkeypatch):
    config = "kind: column\nlanguage: de\nstart: 2027-01-04\ndays: 1\nschedule: {monday: easy}"
    build(config, out="true")
    assert cli("verify", "true", "--jobs", 1).status == 0
    say = Locale.__call__

    def misnamed(locale, key, *values, **named):
        is_printing = sys._getframe(1).f_globals["__name__"].startswith("publisher.layout.column")
        return say(
            locale,
            "grade.beginner" if key == "grade.easy" and is_printing else key,
            *values,
            **named,
        )

    monkeypatch.setattr(Locale, "__call__", misnamed)
    build(config, out="false")
    ran = cli("verify", "false", "--jobs", 1)
    assert ran.status and "not marked easy" in ran.out + ran.err
