#include "gui/window/launch.h"

#include <QCommandLineParser>

#include "app/lab/class_book.h"
#include "app/storage/files.h"
#include "app/wording/language.h"
#include "core/text.h"
#include "games/catalogue.h"
#include "gui/material/teaching_material.h"
#include "gui/platform/console.h"
#include "gui/print/handout.h"
#include "gui/theme/sprites.h"
#include "gui/window/features.h"
#include "gui/window/main_window.h"

namespace vimanam {
namespace {

constexpr const char* launchUsage = R"(Usage: vimanam [FILE] [OPTION]...
Play Vimanam, Amdavad or Kundalini's Coil. With FILE or --players, go straight to the board.

  FILE              A .vimanam record. Play goes on in a copy of it.
  --rules PRESET    %1
  --set NAME=VALUE  A house rule. It may be given more than once.
  --players LIST    For each seat, joined by commas: human, beginner, casual, strong,
                    expert or master.
  --seed N          The seed of the first game's throws.
  --speed SPEED     slow, normal, fast or instant.
  --classroom       Start in classroom mode.
  --continue        Go on with the latest unfinished game.
  --language CODE   For this run: en, kn, ta, te, hi or gu.
  --pack FILE.pdf   Write the paper for a lesson, and end.
  --lesson N        With --pack: 1, the default, or 2.
  --with-english    With --pack: in English too.
  --open            Show a fault in FILE in the window, as a file manager needs.
  --help, --version
)";

QString presetList() {
    QStringList names;
    for (const Game& game : catalogue()) {
        for (const Preset& preset : game.presets) {
            names << QString::fromStdString(std::string(preset.name));
        }
    }
    return names.join(", ") + '.';
}

Speed parseSpeed(const std::string& text) {
    for (std::size_t index = 0; index < speedNames.size(); ++index) {
        if (speedNames[index] == lowered(text)) {
            return static_cast<Speed>(index);
        }
    }
    throw InputError(translate("Commands", "\"%1\" is not a speed. Use one of: %2.")
                         .arg(text)
                         .arg(joined(speedNames, ", ")));
}

void checkRecord(const QString& path) {
    try {
        std::ignore = loadRecord(path);
    } catch (const InputError& error) {
        throw InputError(Message{.pattern = "%1: %2"}.arg(path.toStdString()).arg(error.what()));
    }
}

GameChoice parseChoice(const QCommandLineParser& parser) {
    RuleSet rules(catalogue(), parser.value("rules").toStdString());
    std::vector<std::string> assignments;
    for (const QString& assignment : parser.values("set")) {
        assignments.push_back(assignment.toStdString());
    }
    rules.assignAll(assignments);
    std::vector<Player> players(rules.seats(), Player::Casual);
    players.front() = Player::Human;
    if (parser.isSet("players")) {
        players = parsePlayers(parser.value("players").toStdString(), windowPlayers);
        rules.setSeats(static_cast<int>(players.size()));
    }
    GameChoice choice{Setup(rules)};
    for (std::size_t seat = 0; seat < players.size(); ++seat) {
        choice.setup.seats[seat].player = players[seat];
    }
    return choice;
}

void parseLanguageAndPack(const QCommandLineParser& parser, Launch& launch) {
    launch.language = parser.value("language").toLower();
    if (parser.isSet("language") && !isLanguage(launch.language)) {
        throw InputError(translate("Commands", "\"%1\" is not a language. Use one of: %2.")
                             .arg(parser.value("language").toStdString())
                             .arg("en, kn, ta, te, hi, gu"));
    }
    launch.pack = parser.value("pack");
    if (parser.isSet("pack") ? !launch.pack.endsWith(".pdf", Qt::CaseInsensitive)
                             : parser.isSet("lesson") || parser.isSet("with-english")) {
        throw InputError(translate("Commands", "Give --pack a file whose name ends in .pdf."));
    }
    if (parser.isSet("pack") && (launch.choice || !launch.file.isEmpty())) {
        throw InputError(translate("Commands",
                                   "A pack has its lesson's own rules. Leave out the game's file, "
                                   "--rules, --set and --players."));
    }
    launch.lesson = parser.value("lesson").toInt() - 1;
    if (const int lessons = parser.isSet("lesson") ? static_cast<int>(lessonPlans().size()) : 1;
        launch.lesson < 0 || launch.lesson >= lessons) {
        throw InputError(
            translate("Commands", "--lesson takes a number from 1 to %1.").arg(lessons));
    }
    launch.withEnglish = parser.isSet("with-english");
}

}  // namespace

Launch parseLaunch(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.addOptions({{"rules", "", "PRESET", "classic"},
                       {"set", "", "NAME=VALUE"},
                       {"players", "", "LIST"},
                       {"seed", "", "N"},
                       {"speed", "", "SPEED"},
                       {"language", "", "CODE"},
                       {"pack", "", "FILE"},
                       {"lesson", "", "N", "1"},
                       QCommandLineOption("with-english"),
                       {"platform", "", "NAME"},  // Qt's own.
                       {"session", "", "ID"},     // Qt's too. X11 passes it at log-in.
                       QCommandLineOption("open"),
                       QCommandLineOption("continue"),
                       QCommandLineOption("classroom"),
                       QCommandLineOption(QStringList{"h", "help"}),
                       QCommandLineOption("version")});
    if (!parser.parse(arguments)) {
        throw InputError(
            translate("Commands",
                      "%1 Use --rules, --set, --players, --seed, --speed, "
                      "--classroom, --continue, --language, --pack, --open, --help or --version.")
                .arg(parser.errorText().toStdString()));
    }
    if (parser.isSet("help") || parser.isSet("version")) {
        return {parser.isSet("help") ? QString(launchUsage).arg(presetList())
                                     : "vimanam " VIMANAM_VERSION "\n"};
    }
    const QStringList files = parser.positionalArguments();
    if (files.size() > 1) {
        throw InputError(translate("Commands", "Name one file at most, not %1.").arg(files.size()));
    }
    Launch launch{.file = files.value(0),
                  .fromFileManager = parser.isSet("open") || !hasConsole(),
                  .resumes = parser.isSet("continue"),
                  .hasPlayers = parser.isSet("players"),
                  .classroom = parser.isSet("classroom")};
    if (parser.isSet("rules") || parser.isSet("set") || launch.hasPlayers) {
        launch.choice = parseChoice(parser);
    }
    parseLanguageAndPack(parser, launch);
    if (parser.isSet("seed")) {
        launch.seed = parseSeed(parser.value("seed").toStdString());
    }
    if (parser.isSet("speed")) {
        launch.speed = parseSpeed(parser.value("speed").toStdString());
    }
    if (!launch.file.isEmpty() && (launch.choice || launch.seed)) {
        throw InputError(translate("Commands",
                                   "A file has its own rules, players and seed. Leave out the "
                                   "file, or --rules, --set, --players and --seed."));
    }
    if (!launch.file.isEmpty() && !launch.fromFileManager) {
        checkRecord(launch.file);
    }
    return launch;
}

void applyLaunch(const Launch& launch, const MainWindow& window) {
    AppModel& model = window.model();
    StartFeature& start = window.features().start;
    model.settings().changeForNow([&launch](Preferences& now) {
        now.speed = launch.speed.value_or(now.speed);
        now.classroom = launch.classroom;
    });
    if (launch.seed) {
        model.seedNextGame(*launch.seed);
    }
    if (!launch.file.isEmpty()) {
        start.openFile(launch.file);
    } else if (const auto waiting =
                   launch.resumes ? model.store().latestUnfinished() : std::nullopt) {
        start.resumeGame(waiting->first.path);
    } else if (launch.hasPlayers) {
        model.start(*launch.choice);
    } else if (launch.choice) {
        model.settings().suggest(*launch.choice);
        window.navigator().showStart();
    }
}

std::optional<QString> writePack(const Launch& launch, ClassBook& book) {
    book.takeUpToday();
    if (!book.troubleWithToday().isEmpty()) {
        tellFault(book.troubleWithToday());
    }
    Handout handout = handoutFor(book.current(), standardChoice().setup);
    handout.withEnglish = launch.withEnglish;
    makePack(handout, lessonPlans().at(launch.lesson));
    return writeAtomically(launch.pack, handoutPdf(handout, Sprites()));
}

}  // namespace vimanam
