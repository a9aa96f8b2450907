"""Drawing boards: as text, as SVG and as worksheets."""
