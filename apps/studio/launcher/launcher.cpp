// "Veld Studio.exe", for a double click on Windows. It runs `bin\veld.exe studio` with no console window, and
// shows what that said if it fails. A file that is dropped on it comes as an argument.
#include <array>
#include <string>

#include <shlobj.h>
#include <windows.h>

namespace {

/// A longer message would push the box's button off the screen.
constexpr std::size_t most_bytes_shown = 2000;

int complain(const std::wstring& words) {
    MessageBoxW(nullptr, words.c_str(), L"Veld Studio", MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
    return 1;
}

std::wstring own_folder() {
    constexpr DWORD longest_path = 32768;
    std::wstring path(longest_path, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longest_path));
    return path.substr(0, path.rfind(L'\\'));
}

/// Empty if the user has none.
std::wstring documents_folder() {
    std::array<wchar_t, MAX_PATH> path{};
    return SUCCEEDED(SHGetFolderPathW(nullptr, CSIDL_PERSONAL, nullptr, SHGFP_TYPE_CURRENT, path.data()))
               ? path.data()
               : L"";
}

std::wstring from_utf8(const std::string& text) {
    const auto size = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
    return wide;
}

std::wstring system_message(DWORD error) {
    std::array<wchar_t, 512> words{};
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr, error, 0,
                   words.data(), words.size(), nullptr);
    return words.data();
}

/// Returns when the writer has ended.
std::string last_words(HANDLE pipe) {
    std::string words;
    std::array<char, 4096> buffer{};
    for (DWORD size = 0; ReadFile(pipe, buffer.data(), buffer.size(), &size, nullptr) != 0;) {
        words.append(buffer.data(), size);
        if (words.size() > most_bytes_shown) words.erase(0, words.size() - most_bytes_shown);
    }
    return words;
}

}  // namespace

int WINAPI wWinMain(HINSTANCE /*instance*/, HINSTANCE /*previous*/, PWSTR arguments, int /*show*/) {
    const std::wstring program = own_folder() + L"\\bin\\veld.exe";
    // Explorer runs a program that is still in a zip by unpacking only that one file.
    if (GetFileAttributesW(program.c_str()) == INVALID_FILE_ATTRIBUTES)
        return complain(program +
                        L" is missing.\n\nExtract the whole zip, and start Veld Studio from there.");

    // Save As starts in the working folder, and the program's own is no place for the user's maps.
    if (*arguments == L'\0') SetCurrentDirectoryW(documents_folder().c_str());

    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdOutput = CreateFileW(L"NUL", GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited,
                                     OPEN_EXISTING, 0, nullptr);
    HANDLE errors = nullptr;
    PROCESS_INFORMATION studio{};
    std::wstring command = L'"' + program + L"\" studio " + arguments;
    if (CreatePipe(&errors, &startup.hStdError, &inherited, 0) == 0 ||
        CreateProcessW(program.c_str(), command.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW, nullptr,
                       nullptr, &startup, &studio) == 0) {
        const std::wstring reason = system_message(GetLastError());
        return complain(program + L" cannot be started.\n\n" + reason);
    }
    CloseHandle(startup.hStdError);

    const std::string words = last_words(errors);
    DWORD status = 0;
    WaitForSingleObject(studio.hProcess, INFINITE);
    GetExitCodeProcess(studio.hProcess, &status);
    if (status == 0) return 0;
    // The command line ends with 2 when it has said what is wrong.
    constexpr DWORD refused = 2;
    if (status == refused) return complain(from_utf8(words));
    return complain(L"The studio ended unexpectedly, with code " + std::to_wstring(status) +
                    L". It will offer any unsaved work when it next starts.\n\n" + from_utf8(words));
}
