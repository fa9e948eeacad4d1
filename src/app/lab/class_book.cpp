#include "app/lab/class_book.h"

#include <QFileInfo>

#include <utility>

#include "app/storage/files.h"
#include "app/wording/sentences.h"
#include "classroom/class_file.h"

namespace vimanam {

ClassBook::ClassBook(ClassStore store, Saver& saver)
    : store_(std::move(store)), saver_(saver), file_(newFile()) {}

void ClassBook::change(const std::function<void(ShellClass&)>& edit, const QString& field) {
    constexpr std::size_t mostUndos = 200;
    ShellClass next = class_;
    edit(next);
    if (next == class_) {
        return;
    }
    if (std::exchange(lastField_, field) != field || field.isEmpty()) {
        history_.push_back(class_);
    }
    if (history_.size() > mostUndos) {
        history_.pop_front();
    }
    commit(std::move(next));
}

void ClassBook::note(const std::function<void(ShellClass&)>& edit) {
    ShellClass next = class_;
    edit(next);
    if (next != class_) {
        for (ShellClass& earlier : history_) {
            edit(earlier);
        }
        commit(std::move(next));
    }
}

void ClassBook::takeIn(const TallySheet& sheet) {
    change([&sheet](ShellClass& into) {
        if (const std::optional<int> usual = usualThrows(sheet.groups);
            usual && *usual <= largestCount && sheet.groups.size() > 1 &&
            throwsIn(into.pooled()) == 0) {
            into.throwsAsked = *usual;
        }
        into.merge(sheet.groups);
        // Half of what a file may hold is kept for whatever is typed later.
        if (classText(into).size() > std::size_t{classMegabytes} * 500'000) {
            throw InputError(
                translate("Lab", "The groups' names are too long to save. Use shorter ones."));
        }
    });
}

void ClassBook::setShells(int shells) {
    if (throwsIn(class_.pooled()) > 0) {
        return;
    }
    change([shells](ShellClass& into) {
        into.shells = shells;
        into.predictions.resize(shells + 1);
        for (Group& group : into.groups) {
            group.counts.resize(shells + 1);
        }
    });
}

void ClassBook::undo() {
    if (canUndo()) {
        ShellClass earlier = std::move(history_.back());
        history_.pop_back();
        lastField_.clear();
        commit(std::move(earlier));
    }
}

bool ClassBook::flush() {
    saver_.flush();
    return !file_->unsaved();
}

void ClassBook::takeUpToday() {
    if (std::exchange(hasLookedForToday_, true) || class_ != ShellClass{}) {
        return;
    }
    if (const std::optional<StoredFile> latest = store_.latestOfToday()) {
        try {
            load(latest->path);
        } catch (const InputError& error) {
            troubleWithToday_ =
                filled(tr("The last class, %1, cannot be read, so this is a new one. %2"),
                       {QFileInfo(latest->path).fileName(), errorText(error)});
        }
    }
}

void ClassBook::startNext() {
    const ShellClass earlier = class_;
    replace({.shells = class_.shells, .throwsAsked = class_.throwsAsked}, newFile());
    emit switched(earlier);
}

void ClassBook::open(const QString& path) {
    if (path != file_->path()) {
        const ShellClass earlier = class_;
        load(path);
        emit switched(earlier);
    }
}

void ClassBook::load(const QString& path) {
    std::shared_ptr<OwnFile> file = newFile();
    const bool ours = file->adopt(path);
    ShellClass next = readClass(nativePath(path));
    file->setFreshPath(pathsFor(next.name));
    replace(std::move(next), std::move(file));
    if (!ours) {
        emit saver_.copied(Work::Class);
    }
}

OwnFile::FreshPath ClassBook::pathsFor(const std::string& name) const {
    return
        [store = store_, shown = QString::fromStdString(name)] { return store.freshPath(shown); };
}

std::shared_ptr<OwnFile> ClassBook::newFile() const {
    return std::make_shared<OwnFile>(saver_, Work::Class, pathsFor({}));
}

void ClassBook::replace(ShellClass next, std::shared_ptr<OwnFile> file) {
    class_ = std::move(next);
    std::exchange(file_, std::move(file))->abandon();
    history_.clear();
    hasLookedForToday_ = true;
    troubleWithToday_.clear();
    lastField_.clear();
    emit replaced();
    emit changed();
}

void ClassBook::commit(ShellClass next) {
    if (next.name != class_.name) {
        file_->setFreshPath(pathsFor(next.name));
        file_->moveOnNextSave();
    }
    class_ = std::move(next);
    file_->save(QByteArray::fromStdString(classText(class_)));
    emit changed();
}

}  // namespace vimanam
