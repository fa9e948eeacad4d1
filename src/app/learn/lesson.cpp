#include "app/learn/lesson.h"

#include <QCoreApplication>
#include <QDir>

#include <map>
#include <utility>

#include "app/storage/files.h"
#include "core/record.h"
#include "core/text.h"
#include "games/catalogue.h"

namespace vimanam {
namespace {

/// Takes a chapter's lines one at a time.
class ChapterReader {
public:
    explicit ChapterReader(Chapter& chapter) : chapter_(chapter) {}

    void read(std::string_view line) {
        const std::size_t colon = line.find(':');
        if (line.starts_with('#') && colon != std::string_view::npos) {
            readComment(trimmed(line.substr(1, colon - 1)), trimmed(line.substr(colon + 1)));
        } else if (!line.empty() && line.front() >= '1' && line.front() <= '9') {
            actions_ += 2;
        }
    }

private:
    void readComment(std::string_view key, std::string_view value) {
        using Kind = LessonStep::Kind;
        static const std::map<std::string_view, Kind> kinds{{"say", Kind::Say},
                                                            {"watch", Kind::Watch},
                                                            {"throw", Kind::Throw},
                                                            {"move", Kind::Move},
                                                            {"choose", Kind::Choose}};
        if (key == "title") {
            chapter_.title = lessonWords(value);
        } else if (key == "route") {
            route_ = wholeNumber(value).value_or(0) - 1;
            if (route_ < 0 || route_ >= chapter_.script.rules().traits().seats) {
                throw InputError(translate("Lesson", "There is no seat \"%1\".").arg(value));
            }
        } else if (const auto kind = kinds.find(key); kind != kinds.end()) {
            add(kind->second, value);
        } else {
            throw InputError(translate("Lesson", "A lesson cannot \"%1\".").arg(key));
        }
    }

    void add(LessonStep::Kind kind, std::string_view words) {
        const bool followsThrow =
            kind == LessonStep::Kind::Move || kind == LessonStep::Kind::Choose;
        const int action = actions_ + (followsThrow ? 1 : 0);
        const bool acts = kind != LessonStep::Kind::Say;
        if (action < earliest_ || action + (acts ? 1 : 0) > chapter_.script.length()) {
            throw InputError(translate("Lesson", "These words do not fit the throw below them."));
        }
        earliest_ = action + (acts ? 1 : 0);
        chapter_.steps.push_back({kind, action, lessonWords(words), std::exchange(route_, {})});
    }

    Chapter& chapter_;
    int actions_ = 0;
    /// The first action that the steps so far leave unplayed.
    int earliest_ = 0;
    std::optional<Seat> route_;
};

}  // namespace

QString lessonWords(std::string_view source) {
    return QCoreApplication::translate("Lessons", std::string(source).c_str());
}

Chapter parseChapter(std::string_view text) {
    Chapter chapter{{}, parseRecord(catalogue(), text), {}};
    ChapterReader reader(chapter);
    int number = 0;
    for (const std::string_view line : lines(text)) {
        ++number;
        try {
            reader.read(trimmed(line));
        } catch (const InputError& error) {
            throw error.atLine(number);
        }
    }
    if (chapter.title.isEmpty() || chapter.steps.empty() || chapter.steps.front().action != 0 ||
        chapter.steps.back().action != chapter.script.length()) {
        throw InputError(translate(
            "Lesson", "A chapter needs a title, and words before and after all its throws."));
    }
    return chapter;
}

Lesson readLesson(const QString& folder) {
    Lesson lesson;
    for (const QFileInfo& entry :
         QDir(folder).entryInfoList({"*.vimanam"}, QDir::Files, QDir::Name)) {
        lesson.push_back(parseChapter(embeddedText(entry.filePath()).toStdString()));
    }
    if (lesson.empty()) {
        throw InputError(
            translate("Lesson", "There is no lesson in %1.").arg(folder.toStdString()));
    }
    return lesson;
}

}  // namespace vimanam
