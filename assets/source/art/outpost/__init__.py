"""The pictures of the Outpost. Letters are those of `defenders.paint.KEY`."""
