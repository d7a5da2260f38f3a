// What the editor's panels share: the open map, what is selected in it, and the tool in hand.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "editing/findings.h"
#include "editing/map_document.h"
#include "editing/placing.h"
#include "studio/shell.h"

namespace veld::studio::edit {

using editing::Draft;
using editing::Element;
using editing::ElementKind;
using editing::Figure;

enum class Layer : std::uint8_t { wildlife, critters, people, land };
[[nodiscard]] Layer layer_of(ElementKind kind);

/// Of the inspector.
enum class Page : std::uint8_t { item, species, map, warnings };

enum class ToolUse : std::uint8_t { select, erase, place };

struct Tool {
    std::string name = "Select";
    ToolUse use = ToolUse::select;
    editing::Placing placing{};  ///< Its points are those that have been clicked so far.
    bool route = false;          ///< Whether an actor is given a way to walk.

    /// Whether it is placed by clicking one point after another.
    [[nodiscard]] bool by_points() const;
    [[nodiscard]] std::size_t least_points() const;
    [[nodiscard]] std::size_t most_points() const;
};

/// One of the library's messages, as it reads by itself.
[[nodiscard]] std::string sentence(std::string message);

using Edit = std::function<void(Draft&)>;

class EditorState {
public:
    EditorState(Shell& shell, editing::MapDocument document);

    Tool tool;
    std::optional<JsonPath> selected;
    std::string species = "sheep";  ///< On the Species page.
    std::array<bool, 4> layers{true, true, true, true};
    std::optional<Page> turn_to;            ///< The page that the inspector shows next.
    std::optional<std::size_t> unfold_row;  ///< The row of the brain that is shown open next.
    bool wants_new_species = false;

    [[nodiscard]] Shell& shell() const { return *shell_; }
    [[nodiscard]] editing::MapDocument& document() { return document_; }
    [[nodiscard]] const editing::MapDocument& document() const { return document_; }
    [[nodiscard]] const Map& map() const { return document_.map(); }
    [[nodiscard]] JsonValue at(const JsonPath& path) const { return document_.texts().at(path); }
    /// Starts another map. If it cannot run, the one that is open stays.
    Status replace(editing::MapDocument document);

    // Edits wait for `settle`, so that a panel never sees the map change while it is drawn.
    /// One step of the history.
    void apply(std::string label, Edit edit);
    /// Edits to one path that follow each other while its control is held are one step.
    void adjust(const JsonPath& path, std::string label, Edit edit);
    /// For an edit that returns the path of what should be selected.
    void apply_and_select(std::string label, std::function<JsonPath(Draft&)> edit);
    void travel(bool back);
    /// Makes the edits, and brings the running world and all that is listed here up to date.
    void settle();

    [[nodiscard]] const std::vector<Element>& elements() const { return elements_; }
    [[nodiscard]] const std::vector<editing::Finding>& findings() const { return findings_; }
    /// Null if nothing is selected.
    [[nodiscard]] const Element* selection() const;
    [[nodiscard]] bool shows(const Element& element) const;
    [[nodiscard]] std::uint32_t colour_of(const Element& element) const;
    /// As `editing::values_of`, but kept until the map changes.
    [[nodiscard]] JsonValue values_of(const std::string& id);

    void take_up(Tool next);
    void select(const Element& element);
    /// Selects it, shows its layer and brings the camera to it.
    void go_to(const Element& element);
    void erase(const Element& element);
    void duplicate(const Element& element);

private:
    struct Pending {
        std::string label;
        Edit edit;
        std::string held{};  ///< The path that a control is adjusting.
    };

    void make(const Pending& pending);
    void follow_with_world();
    void survey(bool announce);

    Shell* shell_;
    editing::MapDocument document_;
    std::vector<Pending> pending_;
    std::string held_;
    std::string last_refusal_;
    std::vector<Element> elements_;
    std::vector<editing::Finding> findings_;
    std::map<std::string, JsonValue> values_;
    // The document's revisions that the elements and the findings are of.
    std::uint64_t traced_ = 0;
    std::uint64_t surveyed_ = 0;
};

}  // namespace veld::studio::edit
