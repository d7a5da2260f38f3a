// The seam between the studio's window and its editor: what each may ask of the other. The editor owns the
// open document and its files. The shell owns the running world, the camera and the layout.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "scenario/stage.h"
#include "studio/logic/projection.h"

namespace veld::studio {

enum class Mode : std::uint8_t { watch, play, edit };

enum class Tone : std::uint8_t { plain, good, warning, error };

/// The mouse in this frame. Its buttons are ImGui's. In Edit the left one is the editor's.
struct Pointer {
    bool over_view = false;  ///< False over a panel, a menu or a dialog, unless a drag began in the view.
    Pixel at{};
    Ray ray{};
    std::optional<Vec3> ground{};  ///< Where the ray meets the land or the water. Nothing off the map.
    bool claimed = false;          ///< Whether the shell has its own use for a click, even in Edit.
};

/// How a shape is drawn over the view.
struct Pen {
    std::uint32_t colour = 0xFFFFFF;  ///< 0xRRGGBB.
    float opacity = 1;
    float width = 2;  ///< Pixels at a scale of 1.
    float fill = 0;   ///< Opacity of the inside of a ring or a convex outline.
};

/// Draws over the view, for one frame. Nothing in the scene hides what it draws.
class Canvas {
public:
    Canvas(const Lens& lens, const Ground& ground) : lens_(&lens), ground_(&ground) {}

    /// On the land, or on the water over it.
    [[nodiscard]] Vec3 on_ground(Vec2 at) const;

    void line(Vec3 from, Vec3 to, const Pen& pen) const;
    /// These two follow the ground.
    void path(std::span<const Vec2> points, const Pen& pen, bool closed = false) const;
    void ring(Vec2 centre, double radius, const Pen& pen) const;
    /// A disc with a dark rim, `size` pixels in radius at a scale of 1: a handle.
    void dot(Vec3 at, float size, const Pen& pen) const;
    /// On a dark plate, centred above the point. It is left out if it would cover an earlier label.
    void label(Vec3 at, std::string_view text, std::uint32_t colour = 0xFFFFFF) const;

private:
    const Lens* lens_;
    const Ground* ground_;
    mutable std::vector<std::pair<Pixel, Pixel>> plates_;
};

class Shell {
public:
    Shell() = default;
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;
    virtual ~Shell() = default;

    [[nodiscard]] virtual Mode mode() const = 0;
    virtual void set_mode(Mode mode) = 0;

    // Each of these three leaves the running world as it was if it fails. References into the stage, and the
    // lens and the canvas, are to be fetched again after one.
    /// Starts another map, with the camera on its animals.
    virtual Status open(Map map) = 0;
    /// Starts the same map again after an edit. The camera stays.
    virtual Status rebuild(Map map) = 0;
    /// For a map of which only the species have changed: the animals live on with their new values.
    virtual Status reload_species(Map map) = 0;
    /// There is always one: an empty map, until the first `open`.
    [[nodiscard]] virtual const scenario::Stage& stage() const = 0;

    [[nodiscard]] virtual const Pointer& pointer() const = 0;
    /// From the world to the window's pixels, and back.
    [[nodiscard]] virtual const Lens& lens() const = 0;
    [[nodiscard]] virtual const Canvas& canvas() const = 0;
    /// Glides the camera to where it shows a disc.
    virtual void look_at(Vec2 centre, double radius) = 0;

    /// A message over the view, which fades.
    virtual void notify(std::string text, Tone tone = Tone::plain) = 0;
    /// The document's name, in the top bar and the window's title.
    virtual void set_title(const std::string& name, bool unsaved) = 0;
    /// Ends the program after this frame, with no question.
    virtual void quit() = 0;
};

struct KeyHint {
    const char* keys = "";
    const char* meaning = "";
};

/// The shell calls these in each frame, in this order, inside ImGui's frame.
///
/// The shell's own keys are W A S D Q E and the arrows (camera), 1 to 4, F, Home, Space, comma, full stop,
/// minus, equals, M, and F1 to F4. Any key with Ctrl, and in Edit all the rest, are the editor's.
class Editor {
public:
    Editor() = default;
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;
    virtual ~Editor() = default;

    /// In every mode, inside the menu bar and before the shell's own menus.
    virtual void menus() = 0;
    /// In Edit: the contents of the left panel's first tab, about 17 em wide. It scrolls.
    virtual void tools() = 0;
    /// In Edit: the contents of the right panel, about 19 em wide. It scrolls.
    virtual void inspector() = 0;
    /// In every mode, outside any window: the mouse in the view, drawing on the canvas, shortcuts, dialogs
    /// and watching files.
    virtual void frame() = 0;

    /// The map on the command line: a path, or a built-in's name. If it fails the program prints why and
    /// ends.
    virtual Status start(const std::string& map) = 0;
    /// The user picked a built-in map, or dropped a file on the window. Unsaved work comes first.
    virtual void ask_to_open(const std::string& name) = 0;
    /// The user closed the window. Call `Shell::quit`, now or once the user has answered.
    virtual void ask_to_quit() = 0;
    /// Listed on screen in Edit. The first few are in the strip under the view, and all are in the help.
    [[nodiscard]] virtual std::span<const KeyHint> keys() const = 0;
};

[[nodiscard]] std::unique_ptr<Editor> make_editor(Shell& shell);

}  // namespace veld::studio
