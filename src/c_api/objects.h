// What lies behind the C API's opaque pointers. In each, `cpp` is the object that its calls go to.
#pragma once

#include <deque>
#include <memory>
#include <set>
#include <tuple>

#include "c_api/generated/converters.h"

/// Keeps alive what the `user` of a hook points at.
using VeldLoans = std::vector<std::shared_ptr<void>>;

struct VeldBytes {
    std::string bytes;
};

struct VeldBehaviours {
    std::vector<veld::CustomBehaviour> cpp{};
    VeldLoans loans{};
};

struct VeldMap {
    veld::Map cpp;
    VeldLoans behaviours{};
};

struct VeldWorld {
    std::unique_ptr<VeldWorldSettings> hooks;  ///< The world's logger points at it.
    VeldLoans behaviours;
    veld::World cpp;
    std::vector<veld::Species> species;
    std::string warnings;

    // The caller has the last of each on loan.
    veld::DebugDrawing drawing{};
    veld::Feature feature{};
    std::vector<std::string> tags{};

    /// Arrays on their way across, kept so that a steady frame allocates nothing.
    std::tuple<std::vector<veld::ActorMove>, std::vector<veld::MoveReport>, std::vector<veld::Exclusion>,
               std::vector<veld::AnimalHandle>, std::vector<veld::Vec3>, std::vector<veld::Carcass>>
        arrays{};

    template <class T>
    std::vector<T>& array() {
        return std::get<std::vector<T>>(arrays);
    }
};

struct VeldSnapshot {
    veld::Snapshot cpp{};
};

struct VeldAmbience {
    veld::Ambience cpp;
    std::string warnings{};
};

struct VeldVoxels {
    std::shared_ptr<veld::Voxels> shared;
    veld::Voxels& cpp = *shared;
};

struct VeldModel {
    veld::Model cpp;
    std::string warnings{};
};

struct VeldAnimator {
    struct Shared {
        veld::Animator animator;
        std::vector<veld::Transform> bind_poses;
    };
    std::shared_ptr<const Shared> shared;
    const veld::Animator& cpp = shared->animator;
};

struct VeldAnimation {
    std::shared_ptr<const VeldAnimator::Shared> shared;
    veld::Animation cpp{};
};

struct VeldCrowd {
    veld::Crowd cpp;
    std::vector<veld::Cue> cues{};  ///< On their way across.
    VeldVisibilityHook is_visible = nullptr;
    void* visibility_user = nullptr;
};

struct VeldCuePlayback {
    veld::CuePlayback cpp;
};

struct VeldLevel {
    veld::Level cpp{};
};

struct VeldBiota {
    veld::Biota cpp;
    std::vector<veld::GridPlace> places{};
    std::string warnings{};
    std::set<std::string> labels{};  ///< Each that has been handed out.
};

struct VeldCensus {
    veld::Census cpp;
    veld::Headcount heads{};  ///< From the last count.
};

struct VeldJsonFile {
    veld::JsonFile cpp;
    std::deque<std::string> texts{};  ///< Of the values that were last read.
};

struct VeldSettingsTables {
    std::vector<veld::SettingsTable> cpp;
};

namespace veld::inline converting {

template <class Item>
std::string lines_of(const std::vector<Item>& items) {
    std::string lines;
    for (const Item& item : items) {
        if constexpr (std::is_same_v<Item, std::string>) {
            lines.append(item) += '\n';
        } else {
            lines.append(describe(item)) += '\n';
        }
    }
    return lines;
}

/// Makes an object for the caller.
template <class Object, class T>
void to_c(Object*& to, T&& value) {
    if constexpr (std::is_same_v<Object, VeldBytes> && !std::is_same_v<std::remove_cvref_t<T>, std::string>) {
        to = new VeldBytes{lines_of(value)};
    } else {
        to = new Object{std::forward<T>(value)};
    }
}

template <class Owner>
std::uint16_t read_species_index(Checks& checks, const Owner* owner, std::uint32_t species) {
    if (owner == nullptr) return 0;
    if constexpr (std::is_same_v<Owner, VeldMap>) {
        checks.index({"species"}, species, owner->cpp.species.size());
    } else {
        checks.index({"species"}, species, owner->species.size());
    }
    return static_cast<std::uint16_t>(species);
}

template <class T, class... Arguments>
std::span<const T> read_array_again(VeldWorld* world, Checks& checks, const Key& key,
                                    Arguments... arguments) {
    if (world == nullptr) return {};
    return world->array<T>() = read_array<T>(checks, key, arguments..., std::move(world->array<T>()));
}

/// A table of the host's hooks, whose `finished` hears when it is needed no more.
template <class Table>
struct Borrowed : Table {
    explicit Borrowed(const Table& table) : Table(table) {}
    Borrowed(const Borrowed&) = delete;
    Borrowed& operator=(const Borrowed&) = delete;
    ~Borrowed() {
        if (Table::finished != nullptr) Table::finished(Table::user);
    }
};

/// Applies `make` to a result's value, or passes its error on.
template <class T, class Make>
auto then(Result<T> result, const Make& make) -> Result<decltype(make(std::move(*result)))> {
    if (!result) return result.error();
    return make(std::move(*result));
}

}  // namespace veld::inline converting
