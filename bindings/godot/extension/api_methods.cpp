// A method for each function of the C API, from its row in the tables.
#include <algorithm>

#include "generated/tables.h"
#include "methods.h"

namespace veld::godot {
namespace {

/// Results that there is room for at the first try.
constexpr std::uint32_t first_capacity = 32;

bool is_result(const Slot& slot) {
    return slot.role >= Role::out && slot.role <= Role::results;
}

bool is_argument(const Slot& slot) {
    return is_shown(slot) && (slot.role == Role::inout || !is_result(slot));
}

bool is_member(const Function& function) {
    return !function.params.empty() && function.params[0].role == Role::object &&
           function.params[0].type == function.owner;
}

Variant text_as(Kind kind, std::string_view text) {
    if (kind == Kind::bytes) return Variant::bytes(text);
    const Variant whole = Variant::text(text);
    return kind == Kind::bytes_lines ? whole.call(Name("split"), Variant::text("\n"), Variant::flag(false))
                                     : whole;
}

/// One call of a function.
class ApiCall {
public:
    ApiCall(const Function& function, const std::string& name)
        : function_(function), name_(name), params_(function.params) {
        places_.reserve(params_.size());
        // A parameter that is passed by value is at most a few vectors.
        for (const Slot& param : params_)
            places_.push_back(writer_.room(std::max(size_of(param), sizeof(void*))));
    }

    Variant run(Instance* self, Arguments given) {
        clear_error();
        for (std::size_t index = 0; index < params_.size(); ++index) {
            if (index == 0 && self != nullptr) {
                store(places_[0], self->object);
            } else if (is_argument(params_[index])) {
                write_argument(index, given.front());
                given = given.subspan(1);
            } else {
                prepare(index);
            }
        }
        check_rows();
        if (!writer_.fault().empty()) {
            report_error(name_, writer_.fault());
            return {};
        }
        return function_.returns == Kind::hidden ? call_for_status() : call_for_value();
    }

private:
    void write_argument(std::size_t index, const Variant& value) {
        const Slot& param = params_[index];
        const std::size_t length = writer_.write(param, value, places_[index]);
        if (param.rows >= 0) {
            grid_ = {&param, length};
        } else if (param.length >= 0) {
            writer_.write_whole(params_[param.length], static_cast<std::int64_t>(length),
                                places_[param.length]);
        }
    }

    void prepare(std::size_t index) {
        const Slot& param = params_[index];
        void* place = places_[index];
        switch (param.role) {
            case Role::error: return store(place, &error_);
            case Role::stride:
            case Role::size: return store(place, static_cast<std::uint32_t>(size_of(params_[index - 1])));
            case Role::results: results_ = index; return;
            case Role::capacity: capacity_ = index; return make_room(first_capacity);
            case Role::count: return store(place, &count_);
            case Role::out:
            case Role::made: return store(place, writer_.room(size_of(param)));
            default:
                if (param.kind == Kind::files) store(place, &files_);
        }
    }

    void make_room(std::uint32_t capacity) {
        store(places_[results_], writer_.room(capacity * size_of(params_[results_])));
        store(places_[capacity_], capacity);
    }

    /// C cannot see where an array ends.
    void check_rows() {
        const auto& [param, length] = grid_;
        if (param != nullptr && std::uint64_t{load<std::uint32_t>(places_[param->length])} *
                                        load<std::uint32_t>(places_[param->rows]) !=
                                    length)
            writer_.refuse(*param,
                           "as many as the columns times the rows, but found " + std::to_string(length));
    }

    Variant call_for_value() {
        void* result = writer_.room(sizeof(void*));
        function_.call(places_.data(), result);
        if (function_.returns != Kind::bytes_lines) return read_value({.kind = function_.returns}, result);
        return text_as(Kind::bytes_lines, load<const char*>(result));
    }

    Variant call_for_status() {
        VeldStatus status = VELD_STATUS_OK;
        function_.call(places_.data(), &status);
        if (status == VELD_STATUS_OK && count_ > first_capacity) {
            make_room(count_);
            function_.call(places_.data(), &status);
        }
        if (!succeeded(name_.c_str(), status, error_)) return {};
        const auto results = std::ranges::count_if(params_, is_result);
        Variant all = results > 1 ? Variant::empty(GDEXTENSION_VARIANT_TYPE_DICTIONARY) : Variant::flag(true);
        for (std::size_t index = 0; index < params_.size(); ++index) {
            if (!is_result(params_[index])) continue;
            if (results == 1) return read_result(index);
            all.set(params_[index].name, read_result(index));
        }
        return all;
    }

    Variant read_result(std::size_t index) {
        const Slot& param = params_[index];
        void* pointed = load<void*>(places_[index]);
        if (param.role == Role::results) return read_array(param, pointed, count_);
        if (param.role != Role::made) return read_value(param, pointed);
        if (param.kind == Kind::object) {
            const Class& type = class_at(param.type);
            if (&type == &class_named("VeldMap"))
                veld_map_set_files(load<VeldMap*>(pointed), &files_, nullptr);
            return wrap_object(type, load<void*>(pointed));
        }
        auto* bytes = load<VeldBytes*>(pointed);
        Variant value = text_as(param.kind, {veld_bytes_data(bytes), veld_bytes_length(bytes)});
        veld_bytes_destroy(bytes);
        return value;
    }

    const Function& function_;
    const std::string& name_;
    std::span<const Slot> params_;
    Writer writer_;
    std::vector<void*> places_;
    std::size_t results_ = 0;
    std::size_t capacity_ = 0;
    std::pair<const Slot*, std::size_t> grid_{};
    std::uint32_t count_ = 0;
    VeldFileSource files_ = godot_files();
    VeldError error_{};
};

Argument result_of(const Function& function) {
    if (function.returns != Kind::hidden) return argument_for({.kind = function.returns});
    const auto results = std::ranges::count_if(function.params, is_result);
    if (results == 1) return argument_for(*std::ranges::find_if(function.params, is_result));
    return {"", results == 0 ? GDEXTENSION_VARIANT_TYPE_BOOL : GDEXTENSION_VARIANT_TYPE_DICTIONARY};
}

/// What the types alone do not say.
std::string help_for(const Function& function) {
    std::string help = function.help;
    const bool several = std::ranges::count_if(function.params, is_result) > 1;
    for (const Slot& param : function.params) {
        if (several && is_result(param))
            help += std::string(" The result has [code]") + param.name + "[/code].";
        if (param.kind == Kind::record && (param.role == Role::results || param.role == Role::array))
            help += std::string(" Each of the ") + param.name + " is a [" + class_at(param.type).name + "].";
    }
    return help;
}

}  // namespace

Argument argument_for(const Slot& slot) {
    Argument argument{slot.name, type_of(slot)};
    if (argument.type == GDEXTENSION_VARIANT_TYPE_OBJECT) argument.class_name = class_at(slot.type).name;
    if (slot.nullable) argument.fallback = Variant::empty(argument.type);
    if (slot.fallback) argument.fallback = Variant::whole(*slot.fallback).converted(argument.type);
    return argument;
}

void add_api_methods(std::vector<Method>& methods) {
    for (const Function& function : api::functions) {
        Method method{function.owner < 0 ? "Veld" : class_at(function.owner).name,
                      function.name,
                      help_for(function),
                      !is_member(function),
                      {},
                      result_of(function)};
        for (const Slot& param : function.params.subspan(method.is_static ? 0 : 1)) {
            if (is_argument(param)) method.arguments.push_back(argument_for(param));
        }
        // Only those at the end can be left out.
        for (std::size_t index = method.arguments.size(); index-- > 1;) {
            if (!method.arguments[index].fallback) method.arguments[index - 1].fallback.reset();
        }
        method.run = [&function, name = method.owner + "." + method.name](Instance* self, Arguments given) {
            return ApiCall(function, name).run(self, given);
        };
        methods.push_back(std::move(method));
    }
}

}  // namespace veld::godot
