// The editor as the shell sees it.
#include <array>

#include <SDL_filesystem.h>
#include <SDL_scancode.h>

#include "editing/paths.h"
#include "studio/edit/file_menu.h"
#include "studio/edit/panels.h"
#include "studio/edit/selection.h"
#include "studio/edit/turntable.h"
#include "studio/edit/viewport_tools.h"
#include "studio/widgets.h"

namespace veld::studio {
namespace edit {
namespace {

constexpr auto edit_keys = std::to_array<KeyHint>({
    {"Drag", "Move, resize or select a box"},
    {"Double-click", "Species and radius"},
    {"Delete", "Erase"},
    {"Ctrl+Z", "Undo"},
    {"Ctrl+Y", "Redo"},
    {"Ctrl+S", "Save"},
    {"Esc", "Cancel"},
    {"Shift+click", "Select several"},
    {"Ctrl+A", "Select all"},
    {"Ctrl+C X V", "Copy, cut, paste"},
    {"Ctrl+D", "Duplicate"},
    {"Ctrl+R", "Rotate; with Shift, back"},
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
    explicit MapEditor(Shell& shell)
        : editor_(shell, *editing::make_map({})), file_menu_(editor_, own_folder()) {}

    void menus() override {
        file_menu_.menu();
        if (!begin_menu("Edit")) return;
        for (const bool back : {true, false}) {
            const editing::History::Step* step = editor_.document().history().next(back);
            const std::string label = (back ? "Undo" : "Redo") + (step != nullptr ? " " + step->label : "");
            if (menu_item(label.c_str(), back ? "Ctrl+Z" : "Ctrl+Y", "Every change can be undone.",
                          step != nullptr))
                editor_.travel(back);
        }
        ImGui::Separator();
        selection_menu(editor_);
        ImGui::Separator();
        if (menu_item("New species...", nullptr, "Copies a species.", !editor_.document().texts().iron())) {
            editor_.shell().set_mode(Mode::edit);
            editor_.wants_new_species = true;
        }
        ImGui::EndMenu();
    }

    void tools() override { toolbox(editor_); }
    void inspector() override { edit::inspector(editor_, outliner_); }

    void frame() override {
        editor_.settle();  // A drag starts from the map with what has just been typed.
        viewport_.handle(editor_);
        new_species_dialog(editor_, species_name_);
        editor_.settle();
        if (pressed(SDL_SCANCODE_Z, true)) editor_.travel(true);
        if (pressed(SDL_SCANCODE_Y, true) || pressed(SDL_SCANCODE_Z, true, true)) editor_.travel(false);
        if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) file_menu_.shortcuts();
        file_menu_.dialogs();
        file_menu_.keep_watch();
        editor_.settle();
        viewport_.draw(editor_);
        turntable_.draw(editor_);
    }

    Status start(const std::string& map) override { return file_menu_.start(map); }
    void ask_to_open(const std::string& name) override { file_menu_.open(name); }
    void ask_to_quit() override { file_menu_.quit(); }
    [[nodiscard]] std::span<const KeyHint> keys() const override { return edit_keys; }

private:
    EditorState editor_;
    FileMenu file_menu_;
    ViewportTools viewport_;
    Outliner outliner_;
    Turntable turntable_;
    std::string species_name_;
};

}  // namespace
}  // namespace edit

std::unique_ptr<Editor> make_editor(Shell& shell) {
    return std::make_unique<edit::MapEditor>(shell);
}

}  // namespace veld::studio
