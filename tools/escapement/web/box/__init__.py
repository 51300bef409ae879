"""My box: a page that looks after a box over Web Serial, with the code of the commands."""
