"""These modules write reports as text. click.echo drops their colours where those do not belong."""
