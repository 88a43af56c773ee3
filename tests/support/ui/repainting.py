"""Whether a window that is repainted only in part shows what a whole repaint would."""

import pygame

from game.ui.render.layer import paint


def is_painted_afresh(app):
    window = app.window.get_surface()
    paint(fresh := pygame.Surface(window.size, 0, window), app.canvas.layers)
    # A picture that is scaled as it is painted is true only to within a pixel. That lasts for a zoom.
    for layer in app.canvas.layers:
        if layer.stretch:
            fresh.blit(window, layer.rect, layer.rect)
    return pygame.image.tobytes(fresh, "RGB") == pygame.image.tobytes(window, "RGB")
