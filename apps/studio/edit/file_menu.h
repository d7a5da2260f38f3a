// The File menu and all that follows from it, with every question that is asked before work could be lost.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "editing/new_maps.h"
#include "editing/recovery.h"
#include "studio/edit/browser.h"
#include "studio/edit/editor_state.h"
#include "studio/edit/land_form.h"

namespace veld::studio::edit {

class FileMenu {
public:
    /// `folder` is the user's own for this program.
    FileMenu(EditorState& editor, std::string folder);

    Status start(const std::string& name);
    /// A map or a built-in one's name; a heightmap or a mesh to start one from; or a species or a model to
    /// add.
    void open(const std::string& name);
    void quit();

    void menu();
    void shortcuts();
    /// Watches the disk and keeps the recovery file.
    void keep_watch();
    void dialogs();

private:
    enum class Dialog : std::uint8_t {
        none,
        new_map,
        land_file,
        model_file,
        open,
        save_as,
        unsaved,
        conflict,
        failure,
        recovery
    };

    void show(Dialog dialog) { dialog_ = dialog; }
    /// `instead` is the browser that is offered.
    void fail(std::string heading, const Error& error, Dialog instead);
    /// Does it at once if all is saved, and otherwise asks.
    void once_safe(std::function<void()> action);
    void adopt(Result<editing::MapDocument> document, const std::string& heading);
    void begin_new(editing::LandFrom land);
    void choose_land(const std::string& file);
    void add_model(const std::string& file);
    void browse(Dialog dialog);
    void save();
    void after_saving(const Status& status);

    void new_map_dialog();
    void browser_dialog();
    void unsaved_dialog();
    void conflict_dialog();
    void failure_dialog();
    void recovery_dialog();
    void banner();

    EditorState* editor_;
    std::string folder_;
    editing::Recovery recovery_;
    std::vector<editing::RecoverableWork> leftovers_;
    Browser browser_;
    editing::NewMap plan_;
    std::string plan_problem_;
    LandForm land_form_;
    Dialog dialog_ = Dialog::none;
    std::function<void()> waiting_;  ///< For the work to be saved or given up.
    std::string failure_heading_;
    std::string failure_;
    Dialog after_failure_ = Dialog::open;
    bool as_new_map_ = true;  ///< Whether Save As gives the map an id of its own.
    bool quitting_ = false;
    double next_look_ = 0;  ///< Seconds.
};

}  // namespace veld::studio::edit
