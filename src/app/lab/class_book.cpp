#include "app/lab/class_book.h"

#include <QDir>

#include "app/storage/files.h"
#include "classroom/class_file.h"

namespace vimanam {

ClassBook::ClassBook(ClassStore store) : store_(std::move(store)) {}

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
    if (failure_) {
        setFailure(write());
    }
    return !failure_;
}

void ClassBook::startNext() {
    replace({.shells = class_.shells, .throwsAsked = class_.throwsAsked}, {}, nullptr);
}

void ClassBook::open(const QString& path) {
    if (path == path_) {
        return;
    }
    std::unique_ptr<QLockFile> claim = claimFile(path);
    const QString own = claim ? path : QString();
    ShellClass next = readClass(nativePath(path));
    replace(std::move(next), own, std::move(claim));
}

void ClassBook::replace(ShellClass next, const QString& path, std::unique_ptr<QLockFile> claim) {
    class_ = std::move(next);
    path_ = path;
    filedAs_ = class_.name;
    claim_ = std::move(claim);
    history_.clear();
    lastField_.clear();
    setFailure(std::nullopt);
    emit replaced();
    emit changed();
}

void ClassBook::commit(ShellClass next) {
    class_ = std::move(next);
    setFailure(write());
    emit changed();
}

std::optional<QString> ClassBook::write() {
    const QByteArray bytes = QByteArray::fromStdString(classText(class_));
    QDir().mkpath(store_.folder());
    if (!path_.isEmpty() && filedAs_ == class_.name) {
        return writeAtomically(path_, bytes);
    }
    // The file under the old name goes only once the new one is safe.
    const QString fresh = store_.freshPath(QString::fromStdString(class_.name));
    std::unique_ptr<QLockFile> claim = claimFile(fresh);
    if (std::optional<QString> failure = writeAtomically(fresh, bytes)) {
        return failure;
    }
    if (!path_.isEmpty()) {
        QFile::remove(path_);
    }
    path_ = fresh;
    filedAs_ = class_.name;
    claim_ = std::move(claim);
    return std::nullopt;
}

void ClassBook::setFailure(const std::optional<QString>& failure) {
    if (failure || failure_) {
        failure_ = failure;
        emit saveFailureChanged();
    }
}

}  // namespace vimanam
