#include "app/storage/settings.h"

#include <QFile>
#include <QSettings>
#include <QTemporaryDir>

#include <algorithm>
#include <chrono>
#include <utility>

#include "app/storage/file_lock.h"
#include "app/storage/files.h"
#include "core/record.h"
#include "games/catalogue.h"

namespace vimanam {
namespace {

/// Calls `visit` with the key and the field of every preference, and the names of an enum's values.
template <typename Fields, typename Visit>
void forEachPreference(Fields& preferences, Visit visit) {
    visit("speed", preferences.speed, speedNames);
    visit("theme", preferences.theme, themeNames);
    visit("language", preferences.language);
    visit("moveGuides", preferences.moveGuides);
    visit("routeArrows", preferences.routeArrows);
    visit("winChances", preferences.winChances);
    visit("throwTable", preferences.throwTable);
    visit("muted", preferences.muted);
    visit("largerText", preferences.largerText);
    visit("reducedMotion", preferences.reducedMotion);
    visit("automaticThrows", preferences.automation.throws);
    visit("automaticForcedMoves", preferences.automation.forcedMoves);
    visit("coachedSeats", preferences.coached);
    visit("coachIsLent", preferences.coachIsLent);
    visit("friendName", preferences.friendName);
    visit("cardFile", preferences.cardFile);
    visit("pastedCards", preferences.pastedCards);
    visit("cardMarks", preferences.cardMarks);
    visit("windowSize", preferences.windowSize);
    visit("maximised", preferences.maximised);
}

QString settingText(bool value) {
    return value ? "true" : "false";
}

QString settingText(const QString& text) {
    return text;
}

QString settingText(QSize size) {
    return QString("%1 %2").arg(size.width()).arg(size.height());
}

QString settingText(const std::set<Seat>& seats) {
    QStringList numbers;
    for (const Seat seat : seats) {
        numbers << QString::number(seat + 1);
    }
    return numbers.join(' ');
}

template <typename Enum>
QString settingText(Enum value, std::span<const std::string_view> names) {
    return QString::fromStdString(std::string(names[static_cast<std::size_t>(value)]));
}

void readSetting(const QString& text, bool& value) {
    if (text.toLower() == settingText(!value)) {
        value = !value;
    }
}

void readSetting(const QString& text, QString& value) {
    value = text;
}

void readSetting(const QString& text, QSize& size) {
    const QSize read(text.section(' ', 0, 0).toInt(), text.section(' ', 1, 1).toInt());
    size = read.isEmpty() ? QSize() : read;
}

void readSetting(const QString& text, std::set<Seat>& seats) {
    for (Seat seat = 0; seat < maxSeats; ++seat) {
        if (text.split(' ').contains(QString::number(seat + 1))) {
            seats.insert(seat);
        }
    }
}

template <typename Enum>
void readSetting(const QString& text, Enum& value, std::span<const std::string_view> names) {
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (text.toLower().toStdString() == names[index]) {
            value = static_cast<Enum>(index);
        }
    }
}

QVariantMap settingsOf(const Preferences& preferences) {
    QVariantMap values;
    forEachPreference(preferences, [&](const char* key, const auto& field, const auto&... names) {
        values[key] = settingText(field, names...);
    });
    return values;
}

GameChoice readChoice(const QSettings& file) {
    try {
        const std::string record = file.value("newGame/record").toString().toStdString();
        GameChoice choice{parseRecord(catalogue(), record).setup()};
        const QString first = file.value("newGame/first").toString();
        if (first == "die") {
            choice.first.reset();
        } else {
            choice.first = std::clamp(first.toInt(), 1, choice.setup.rules.seats()) - 1;
        }
        return choice;
    } catch (const InputError&) {
        return standardChoice();
    }
}

}  // namespace

Settings::Settings(QString path, Saver& saver) : path_(std::move(path)), saver_(saver) {
    const QSettings file(path_, QSettings::IniFormat);
    forEachPreference(preferences_, [&](const char* key, auto& field, const auto&... names) {
        readSetting(file.value(key).toString().trimmed(), field, names...);
    });
    if (!QFile::exists(path_)) {
        // Only for a newcomer. Anyone with settings goes on playing as they always have.
        preferences_.automation.forcedMoves = true;
        unsaved_["automaticForcedMoves"] = settingText(true);
    }
    lastChoice_ = readChoice(file);
    lastFolder_ = file.value("lastFolder").toString();
}

void Settings::store(const QVariantMap& values) {
    unsaved_.insert(values);
    saver_.save(Work::Settings, this, [this] { return write(); });
}

std::optional<QString> Settings::write() {
    if (std::optional<QString> failure = makeFolderFor(path_)) {
        return failure;
    }
    FileLock lock(path_);
    if (!lock.take(std::chrono::milliseconds(500))) {
        return tr("Another window is using the file.");
    }
    // QSettings does not notice a failed sync, so it only edits a draft, somewhere else.
    const QTemporaryDir folder;
    const QString draft = folder.filePath("settings.ini");
    QString noDraft = tr("The computer’s folder for temporary files cannot be used.");
    if (!folder.isValid()) {
        return noDraft;
    }
    if (std::optional<QString> failure = writeAtomically(draft, storedBytes(path_))) {
        return failure;
    }
    QSettings file(draft, QSettings::IniFormat);
    file.setValue("version", std::max(version, file.value("version").toInt()));
    for (auto entry = unsaved_.cbegin(); entry != unsaved_.cend(); ++entry) {
        file.setValue(entry.key(), entry.value());
    }
    file.sync();
    const QByteArray bytes = storedBytes(draft);
    if (file.status() == QSettings::AccessError || bytes.isEmpty()) {
        return noDraft;
    }
    std::optional<QString> failure = writeAtomically(path_, bytes);
    if (!failure) {
        unsaved_.clear();
    }
    return failure;
}

void Settings::change(const std::function<void(Preferences&)>& edit) {
    Preferences next = preferences_;
    edit(next);
    // Settled before anyone hears of the change, since a listener may answer with one for now.
    const QVariantMap before = settingsOf(preferences_);
    QVariantMap edited = settingsOf(next);
    edited.removeIf([&](QVariantMap::iterator entry) { return before[entry.key()] == *entry; });
    if (!edited.isEmpty()) {
        store(edited);
    }
    changeForNow([&next](Preferences& now) { now = next; });
}

void Settings::changeForNow(const std::function<void(Preferences&)>& edit) {
    const Preferences before = preferences_;
    edit(preferences_);
    if (preferences_ != before) {
        emit changed();
    }
}

void Settings::chooseLanguage(const QString& code) {
    store({{"language", code}});
    changeForNow([&code](Preferences& now) { now.language = code; });
}

GameChoice Settings::choiceForFriends() const {
    GameChoice choice = choiceForTwo(lastChoice_, false);
    if (lastChoice_.setup.seats[1].player != Player::Human) {
        choice.setup.seats[1].name = preferences_.friendName.toStdString();
    }
    return choice;
}

void Settings::remember(const GameChoice& choice) {
    lastChoice_ = {choice.setup, choice.first};
    lastChoice_.setup.contest = {choice.setup.seats.size() == 2 ? choice.setup.contest.bestOf : 1};
    lastChoice_.setup.start.reset();
    store({{"newGame/record", QString::fromStdString(recordText(Match(lastChoice_.setup)))},
           {"newGame/first", choice.first ? QString::number(*choice.first + 1) : "die"}});
}

void Settings::rememberFolder(const QString& folder) {
    if (std::exchange(lastFolder_, folder) != folder) {
        store({{"lastFolder", folder}});
    }
}

}  // namespace vimanam
