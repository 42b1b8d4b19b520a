"""Reports as text. They hold colour codes, which click.echo drops where they do not belong."""
