#include "cli/run.h"

#include <CLI/CLI.hpp>

#include <algorithm>

#include "core/text.h"

namespace vimanam::cli {
namespace {

constexpr int mistakeStatus = 2;

std::vector<Command> allCommands() {
    return {
        movesCommand(), oddsCommand(),   poolCommand(),     replayCommand(),
        hintCommand(),  reviewCommand(), simulateCommand(),
    };
}

void declare(const Command& command, CLI::App& app) {
    CLI::App* const parser = app.add_subcommand(command.name, command.help);
    for (const Option& option : command.options) {
        parser->add_option(option.name, option.help)
            ->required(option.required)
            ->type_name("VALUE")
            ->multi_option_policy(option.repeats ? CLI::MultiOptionPolicy::TakeAll
                                                 : CLI::MultiOptionPolicy::Throw);
    }
}

Arguments argumentsFor(const Command& command, const CLI::App& parser) {
    Arguments arguments;
    for (const Option& option : command.options) {
        for (const std::string& value : parser.get_option(option.name)->results()) {
            arguments.add(option.name, value);
        }
    }
    return arguments;
}

template <typename Named>
std::string namesOf(const std::vector<Named>& all) {
    std::vector<std::string_view> names;
    names.reserve(all.size());
    for (const Named& each : all) {
        names.push_back(each.name);
    }
    return joined(names, ", ");
}

}  // namespace

int run(const Program& program, std::vector<std::string> words, const Console& console) {
    const auto complain = [&](const std::string& text) {
        console.err << program.name << ": " << singleLine(text) << '\n';
        return mistakeStatus;
    };
    const std::vector<Command>& commands = program.commands;
    CLI::App app(program.help, program.name);
    app.set_version_flag("--version", program.name + " " VIMANAM_VERSION);
    app.allow_windows_style_options(false);  // There too, a path may begin with a slash.
    app.require_subcommand(1);
    for (const Command& command : commands) {
        declare(command, app);
    }
    const std::string first = words.empty() ? "" : words.front();
    const auto command = std::find_if(commands.begin(), commands.end(),
                                      [&first](const Command& each) { return each.name == first; });
    const std::string unknown =
        (first.empty() ? "Name a command" : '"' + first + "\" is not a command") +
        ". Use one of: " + namesOf(commands) + '.';
    try {
        std::reverse(words.begin(), words.end());
        app.parse(words);
    } catch (const CLI::Success& request) {
        return app.exit(request, console.out, console.err);
    } catch (const CLI::ParseError& error) {
        if (command != commands.end()) {
            // CLI11's own sentence lists the spare words backwards.
            const std::string cause =
                dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr
                    ? "This was not expected: " + joined(app.remaining(true), " ")
                    : error.what();
            return complain(cause + ". " + first + " takes: " + namesOf(command->options) + '.');
        }
    }
    if (command == commands.end()) {
        return complain(unknown);
    }

    const Arguments arguments = argumentsFor(*command, *app.get_subcommand(first));
    try {
        command->run(arguments, console);
    } catch (const InputError& error) {
        const std::optional<std::string> file = arguments.text("FILE");
        return complain((file ? *file + ": " : "") + error.what());
    }
    return console.out.flush() ? 0 : complain("The output could not be written.");
}

int run(std::vector<std::string> words, const Console& console) {
    return run(
        {"vimanam-cli", "Vimanam, Amdavad and Kundalini's Coil without a window", allCommands()},
        std::move(words), console);
}

}  // namespace vimanam::cli
