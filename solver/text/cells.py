"""What a spreadsheet does with text."""

FORMULA = r"""[\s"]*[-=+@＝＋－＠]|[\t\r]"""  # it runs a cell that begins like this
