// Opens maps for the shell.
#include "stage/builtin_maps.h"
#include "studio/shell.h"

namespace veld::studio {
namespace {

class Opener final : public Editor {
public:
    explicit Opener(Shell& shell) : shell_(&shell) {}

    void menus() override {}
    void tools() override {}
    void inspector() override {}
    void frame() override {}

    Status start(const std::string& name) override {
        Result<Map> map = stage::open_map(name);
        if (!map) return map.error();
        shell_->set_title(map->name, false);
        return shell_->open(*std::move(map));
    }
    void ask_to_open(const std::string& name) override {
        if (const Status opened = start(name); !opened) shell_->notify(describe(opened.error()), Tone::error);
    }
    void ask_to_quit() override { shell_->quit(); }
    [[nodiscard]] std::span<const KeyHint> keys() const override { return {}; }

private:
    Shell* shell_;
};

}  // namespace

std::unique_ptr<Editor> make_editor(Shell& shell) {
    return std::make_unique<Opener>(shell);
}

}  // namespace veld::studio
