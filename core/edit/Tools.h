#pragma once

#include "core/model/Sprite.h"

namespace filma {

enum class Tool {
    Pencil,
    Eraser,
    Line,
    Rectangle,
    FilledRectangle,
    Ellipse,
    FilledEllipse,
    Fill,
    ReplacePen,
    Picker,
    SelectRectangle,
    Lasso,
    Wand,
    Move,
    MaskBrush,
    CellColours,
    Markers,
};

/// A tool is a way of marking pixels, and an effect on the pixels marked.
struct ToolInfo {
    enum class Marks { Stroke, Line, Box, SolidBox, Oval, SolidOval, Flood, Loop, Nothing };
    enum class Effect { Paint, Erase, Replace, Select, Touch, Colour, Pick, Move, Markers };

    Tool tool;
    const char* key; ///< Names its icon and its action.
    QString title;
    const char* shortcut;
    Marks marks;
    Effect effect;

    [[nodiscard]] bool usesBrush() const { return marks <= Marks::Box || marks == Marks::Oval; }
};

[[nodiscard]] const QList<ToolInfo>& toolTable();
[[nodiscard]] const ToolInfo& infoOf(Tool tool);

struct ToolSettings {
    static constexpr int kLargestBrush = 32;

    Tool tool = Tool::Pencil;
    Pen leftPen = 1;
    Pen rightPen = kEmpty;
    int brushSize = 1;
    bool pixelPerfect = true; ///< A one-pixel stroke leaves out the corners of its steps.
    bool dither = false;      ///< Paints a chequer of both pens.
    bool mirrorX = false;     ///< Also marks the pixels opposite, left for right.
    bool mirrorY = false;
    bool contiguous = true;     ///< Fill and wand stop at other pens.
    Touch touch = Touch::Solid; ///< The mask brush's left button. The right one removes touch-ups.
    Byte attribute = 0x47;      ///< What CellColours paints.

    /// The nearest settings that the machine allows.
    [[nodiscard]] ToolSettings within(const Machine& machine) const;

    bool operator==(const ToolSettings&) const = default;
};

} // namespace filma
