//! The icons: one family of line drawings, as SVG paths on a grid of 24 by 24.

macro_rules! icons {
    ($($name:ident: $path:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Icon {
            $($name,)*
        }

        impl Icon {
            #[cfg(test)]
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub fn path(self) -> &'static str {
                match self {
                    $(Self::$name => $path,)*
                }
            }
        }
    };
}

icons! {
    Play: "M8 5l11 7-11 7z",
    Pause: "M9 5v14M15 5v14",
    Stop: "M7 7h10v10H7z",
    Back: "M14 5l-7 7 7 7",
    Next: "M10 5l7 7-7 7",
    Up: "M5 14l7-7 7 7",
    Down: "M5 10l7 7 7-7",
    Plus: "M12 5v14M5 12h14",
    Minus: "M5 12h14",
    Cross: "M6 6l12 12M18 6L6 18",
    Check: "M5 13l5 5 9-11",
    Cup: "M8 4h8v6a4 4 0 0 1-8 0zM8 6H4c0 4 2 5 4 5M16 6h4c0 4-2 5-4 5M12 14v5M8 20h8",
    Star: "M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9-5.3 2.9 1.1-6L3.4 9.8l6-.8z",
    FullStar: "M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9-5.3 2.9 1.1-6L3.4 9.8l6-.8z",
    Rise: "M5 20h14M12 15V4M8 8l4-4 4 4",
    Peak: "M3 19l7-13 4 7 2-3 5 9z",
    Film: "M4 6h16v12H4zM10.5 9.8l3.6 2.2-3.6 2.2z",
    Sliders: "M4 7h16M4 12h16M4 17h16M9 5v4M16 10v4M8 15v4",
    Calendar: "M5 6h14v14H5zM5 10h14M9 4v4M15 4v4",
    Bot: "M5 9h14v10H5zM12 9V5M9.5 13v2M14.5 13v2",
    People: "M9 5a3 3 0 1 0 0 6a3 3 0 0 0 0-6zM3 19c0-6 12-6 12 0M15.5 5.5c3 1 3 4 0 5M18 14.5c2 .8 3 2.3 3 4.5",
    Bulb: "M9.5 17h5M10.5 20.5h3M8 13a5.5 5.5 0 1 1 8 0l-1 1.5H9z",
    TurnLeft: "M5 12a7 7 0 1 0 7-7H8M10 2L7 5l3 3",
    TurnRight: "M19 12a7 7 0 1 1-7-7h4M14 2l3 3-3 3",
    Undo: "M9 6l-5 5 5 5M4 11h10a5 5 0 0 1 5 5v2",
    Redo: "M15 6l5 5-5 5M20 11H10a5 5 0 0 0-5 5v2",
    Share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
    Import: "M12 4v11M8 11l4 4 4-4M5 15v5h14v-5",
    Copy: "M9 9h11v11H9zM5 15H4V4h11v1",
    Paste: "M8 5H5v16h14V5h-3M9 3h6v4H9z",
    Link: "M10 14l4-4M9 10l-3 3a3.5 3.5 0 0 0 5 5l3-3M15 14l3-3a3.5 3.5 0 0 0-5-5l-3 3",
    Lock: "M6 11h12v9H6zM9 11V8a3 3 0 0 1 6 0v3",
    Eye: "M3 12c5-8 13-8 18 0c-5 8-13 8-18 0zM12 10a2 2 0 1 0 0 4a2 2 0 0 0 0-4z",
    Brush: "M20 4l-9 9M11 13c-4-1-3 5-7 6c5 2 9-1 7-6z",
    Chart: "M4 19h16M5 15l5-5 3 3 6-7",
    Flame: "M12 3c1 5 6 6 6 11a6 6 0 0 1-12 0c0-2 1-4 3-5c0 2 1 3 2 3c0-3-1-6 1-9z",
    Snowflake: "M12 3v18M4.2 7.5l15.6 9M4.2 16.5l15.6-9M9.5 4l2.5 2.5L14.5 4M9.5 20l2.5-2.5 2.5 2.5",
    Droplet: "M12 4c2 4 5.5 6.5 5.5 10.5a5.5 5.5 0 0 1-11 0C6.5 10.5 10 8 12 4z",
    Exclamation: "M12 5v9M12 19h.1",
    Grid: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
    Piece: "M9 6h6v6h6v6H3v-6h6z",
    Pin: "M9 4h6v6l3 4H6l3-4zM12 14v7",
    Bin: "M4 7h16M10 4h4M6 7l1 13h10l1-13M10 11v5M14 11v5",
    Dice: "M4 4h16v16H4zM8.5 8.5h.2M15.5 15.5h.2M12 12h.2",
    Door: "M13 4H5v16h8M10 12h10M17 8l4 4-4 4",
    More: "M5 12h.3M12 12h.3M19 12h.3",
    Clock: "M12 4a8 8 0 1 0 0 16a8 8 0 0 0 0-16zM12 8v4l3 2",
    Bolt: "M13 3L5 14h6l-1 7 9-11h-6z",
    Gem: "M12 21L3 9l4-5h10l4 5zM3 9h18M9 9l3 12 3-12",
    Keyboard: "M3 6h18v12H3zM7 10h.2M12 10h.2M17 10h.2M8 14h8",
    Gamepad: "M7 7h10c3 0 4 5 4 9c0 3-3 3-5-1H8c-2 4-5 4-5 1c0-4 1-9 4-9zM8 11h.2M16 11h.2",
    Speaker: "M4 10h3l5-4v12l-5-4H4zM16 9c2 2 2 4 0 6M18.5 6c3.5 4 3.5 8 0 12",
    Note: "M9 17V6l10-2v11M9 17a2.5 2.5 0 1 1-5 0a2.5 2.5 0 0 1 5 0zM19 15a2.5 2.5 0 1 1-5 0a2.5 2.5 0 0 1 5 0z",
    Folder: "M3 6h7l2 3h9v10H3z",
    Globe: "M12 4a8 8 0 1 0 0 16a8 8 0 0 0 0-16zM4 12h16M12 4c-4 5-4 11 0 16M12 4c4 5 4 11 0 16",
    Letter: "M5 19l7-15 7 15M8 14h8",
    Screen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    Sun: "M12 8a4 4 0 1 0 0 8a4 4 0 0 0 0-8zM12 3v1M12 20v1M3 12h1M20 12h1M5.5 5.5l.8.8M17.7 17.7l.8.8M18.5 5.5l-.8.8M6.3 17.7l-.8.8",
    Hand: "M9 13V5a1.5 1.5 0 0 1 3 0v6l6 1.5V17l-2 4h-6l-5-6 1.5-1.5z",
    Map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
    Target: "M12 4a8 8 0 1 0 0 16a8 8 0 0 0 0-16zM12 8.5a3.5 3.5 0 1 0 0 7a3.5 3.5 0 0 0 0-7zM12 12h.1",
    Mirror: "M12 3v18M8.5 7v10H3zM15.5 7v10H21z",
    Eraser: "M14 4l6 6-9 9H7l-4-4zM8.5 9.5l6 6M11 19h9",
    SlideLeft: "M5 5v14M20 12H9M13 8l-4 4 4 4",
    SlideDown: "M5 19h14M12 4v11M8 11l4 4 4-4",
    SlideRight: "M19 5v14M4 12h11M11 8l4 4-4 4",
}

impl Icon {
    pub fn is_filled(self) -> bool {
        matches!(self, Self::Play | Self::Stop | Self::Flame | Self::Droplet | Self::FullStar)
    }
}
