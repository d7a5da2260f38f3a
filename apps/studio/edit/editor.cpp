// The editor as the shell sees it.
#include <array>

#include <SDL_filesystem.h>
#include <SDL_scancode.h>

#include "editing/paths.h"
#include "studio/edit/easel.h"
#include "studio/edit/filing.h"
#include "studio/edit/panels.h"
#include "studio/widgets.h"

namespace veld::studio {
namespace edit {
namespace {

constexpr auto edit_keys = std::to_array<KeyHint>({
    {"Drag", "Move or resize"},
    {"Double-click", "Species and radius"},
    {"Delete", "Erase"},
    {"Ctrl+Z", "Undo"},
    {"Ctrl+Y", "Redo"},
    {"Ctrl+S", "Save"},
    {"Esc", "Cancel"},
    {"Ctrl+D", "Duplicate"},
    {"V X", "Select, erase"},
    {"P O R", "Pasture, wolves, roost"},
    {"G N T", "Range, animal, patrol"},
    {"Ctrl+N", "New map"},
    {"Ctrl+O", "Open"},
});

/// For the recent files and the recovery file.
std::string own_folder() {
    char* path = SDL_GetPrefPath("", "veld");
    std::error_code ignored;
    const std::string folder =
        path != nullptr ? path : editing::utf8_path(std::filesystem::temp_directory_path(ignored));
    SDL_free(path);
    return folder;
}

class MapEditor final : public Editor {
public:
    explicit MapEditor(Shell& shell) : work_(shell, *editing::make_map({})), filing_(work_, own_folder()) {}

    void menus() override {
        filing_.menu();
        if (!ImGui::BeginMenu("Edit")) return;
        for (const bool back : {true, false}) {
            const editing::History::Step* step = work_.document().history().next(back);
            const std::string label = (back ? "Undo" : "Redo") + (step != nullptr ? " " + step->label : "");
            if (menu_item(label.c_str(), back ? "Ctrl+Z" : "Ctrl+Y", "Every change can be undone.",
                          step != nullptr))
                work_.travel(back);
        }
        ImGui::Separator();
        const Element* selection = work_.shell().mode() == Mode::edit ? work_.selection() : nullptr;
        const bool some = selection != nullptr;
        if (menu_item("Duplicate", "Ctrl+D", "Adds a copy of what is selected.", some) && some)
            work_.duplicate(*selection);
        if (menu_item("Erase", "Delete", "Takes what is selected off the map.", some) && some)
            work_.erase(*selection);
        ImGui::Separator();
        if (menu_item("New species...", nullptr, "Copies a species.", !work_.document().texts().iron())) {
            work_.shell().set_mode(Mode::edit);
            work_.wants_new_species = true;
        }
        ImGui::EndMenu();
    }

    void tools() override { toolbox(work_); }
    void inspector() override { edit::inspector(work_); }

    void frame() override {
        easel_.handle(work_);
        new_species_dialog(work_, species_name_);
        work_.settle();
        if (pressed(SDL_SCANCODE_Z, true)) work_.travel(true);
        if (pressed(SDL_SCANCODE_Y, true) || pressed(SDL_SCANCODE_Z, true, true)) work_.travel(false);
        if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) filing_.shortcuts();
        filing_.dialogs();
        filing_.keep_watch();
        work_.settle();
        easel_.draw(work_);
    }

    Status start(const std::string& map) override { return filing_.start(map); }
    void ask_to_open(const std::string& name) override { filing_.open(name); }
    void ask_to_quit() override { filing_.quit(); }
    [[nodiscard]] std::span<const KeyHint> keys() const override { return edit_keys; }

private:
    Work work_;
    Filing filing_;
    Easel easel_;
    std::string species_name_;
};

}  // namespace
}  // namespace edit

std::unique_ptr<Editor> make_editor(Shell& shell) {
    return std::make_unique<edit::MapEditor>(shell);
}

}  // namespace veld::studio
