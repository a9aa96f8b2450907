"""`--family`, as `play`, `roll` and `serve` share it."""

import click

family_option = click.option(
    "--family", is_flag=True, help="Only boards on which no slur or obscenity can be traced."
)
