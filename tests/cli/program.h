// Runs the `veld` program through a POSIX shell, in a scratch folder.
#pragma once

#include <csignal>
#include <cstdlib>

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/folder.h"

namespace veld::test {

class Program : public testing::Test {
public:
    /// Starts the program in the folder. `before` is for the shell.
    [[nodiscard]] pid_t start(const std::string& arguments, const std::string& before = {}) const {
        const std::string line = "cd '" + folder.path() + "' && " + before + " exec '" VELD_CLI "' " +
                                 arguments + " >stdout 2>stderr";
        const pid_t child = fork();
        if (child != 0) return child;
        for (const int stop : {SIGINT, SIGTERM, SIGHUP}) static_cast<void>(std::signal(stop, SIG_DFL));
        execl("/bin/sh", "sh", "-c", line.c_str(), nullptr);
        std::_Exit(127);
    }

    /// The exit status, or -1 if a signal ended it.
    static int finish(pid_t child) {
        int status = 0;
        waitpid(child, &status, 0);
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }

    [[nodiscard]] int veld(const std::string& arguments, const std::string& before = {}) const {
        return finish(start(arguments, before));
    }

    [[nodiscard]] std::string errors() const { return folder.read("stderr"); }

    Folder folder;
};

}  // namespace veld::test
