// How a call that fails tells of it.
#include "methods.h"

namespace veld::godot {
namespace {

struct ErrorState {
    std::string last;
    bool quiet = false;
};

ErrorState& error_state() {
    thread_local ErrorState state;
    return state;
}

}  // namespace

void report_error(const std::string& call, const std::string& message) {
    error_state().last = message;
    if (!error_state().quiet)
        engine().print_error_with_message("", (call + ": " + message).c_str(), call.c_str(), "Veld", 0, 1);
}

void clear_error() {
    error_state().last.clear();
}

bool succeeded(const char* call, VeldStatus status, const VeldError& error) {
    if (status != VELD_STATUS_OK) report_error(call, static_cast<const char*>(error.message));
    return status == VELD_STATUS_OK;
}

void add_error_methods(std::vector<Method>& methods) {
    methods.push_back(
        {"Veld",
         "last_error",
         "Why the last call of the C API on this thread failed, or empty if it did not. A call that fails "
         "returns false, null or an empty value.",
         true,
         {},
         {"", GDEXTENSION_VARIANT_TYPE_STRING},
         [](Instance* /*self*/, Arguments /*none*/) { return Variant::text(error_state().last); }});
    methods.push_back({"Veld",
                       "set_quiet",
                       "While it is true, a call that fails prints nothing. Returns what it was before.",
                       true,
                       {{"quiet", GDEXTENSION_VARIANT_TYPE_BOOL}},
                       {"", GDEXTENSION_VARIANT_TYPE_BOOL},
                       [](Instance* /*self*/, Arguments given) {
                           return Variant::flag(std::exchange(error_state().quiet, given[0].as<bool>()));
                       }});
}

}  // namespace veld::godot
