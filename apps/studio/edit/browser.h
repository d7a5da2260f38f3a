// A file browser, which is the same on every system.
#pragma once

#include <string>
#include <vector>

#include "studio/edit/dialog_buttons.h"

namespace veld::studio::edit {

class Browser {
public:
    /// `start` is the path that is offered first; its name may be empty. `extension` has its dot.
    void begin(const std::string& start, std::string extension, bool saving);
    /// Draws into a dialog. After `Reply::yes`, `chosen` is the file.
    [[nodiscard]] Reply draw();
    [[nodiscard]] const std::string& chosen() const { return chosen_; }
    [[nodiscard]] const std::string& folder() const { return folder_; }

private:
    struct Entry {
        std::string name;
        bool folder = false;
    };

    void enter(const std::string& folder);
    void places();
    /// Whether a file was double-clicked.
    bool listing();
    /// Whether the name stands for a file that can be used. A folder's is entered.
    bool accept();

    std::string folder_;
    std::string name_;
    std::string extension_;
    std::string chosen_;
    std::string problem_;
    std::string replacing_;  ///< The file that the user has been asked about.
    std::vector<Entry> entries_;
    bool saving_ = false;
    bool wants_focus_ = false;
};

}  // namespace veld::studio::edit
