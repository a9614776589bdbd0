"""A chart's cell as saves spell it: `h16v10` is a hard 16 against a ten."""

from soft17.odds.charts import Cell, chart_cells, rescue_cells


def cell_code(cell: Cell) -> str:
    return f"{cell.kind[0]}{cell.row}v{cell.up}"


CELLS = {cell_code(cell): cell for cell in (*chart_cells(pairs=True), *rescue_cells())}
