"""The two themes. Primary is the person's colour, accent the model's, and success the truth's.

Secondary is the second model's, in a duel.
"""

from textual.theme import Theme

THEMES = (
    Theme(
        name="dark",
        dark=True,
        primary="#6cb6ff",
        secondary="#b69cff",
        accent="#ffb454",
        success="#5fd79b",
        warning="#ffd866",
        error="#ff7b84",
        foreground="#e6e9f0",
        background="#12151c",
        surface="#1b202b",
        panel="#2a3142",
        variables={
            "text-muted": "#98a2b8",
            "text-primary": "#6cb6ff",
            "text-secondary": "#d9a0ff",
            "text-accent": "#ffb454",
            "text-success": "#5fd79b",
            "footer-background": "#1b202b",
            "footer-key-foreground": "#6cb6ff",
            "border-blurred": "#3d465c",
        },
    ),
    Theme(
        name="light",
        dark=False,
        primary="#0b5cad",
        secondary="#6639ba",
        accent="#b34d00",
        success="#0f7140",
        warning="#8a5a00",
        error="#c21f32",
        foreground="#1c2230",
        background="#fcfbf8",
        surface="#f0eee8",
        panel="#dedbd2",
        variables={
            "text-muted": "#596175",
            "text-primary": "#0b5cad",
            "text-secondary": "#8430b8",
            "text-accent": "#b34d00",
            "text-success": "#0f7140",
            "footer-background": "#f0eee8",
            "footer-key-foreground": "#0b5cad",
            "border-blurred": "#b4b2ab",
        },
    ),
)
