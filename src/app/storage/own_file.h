#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "app/storage/file_lock.h"
#include "app/storage/saver.h"

namespace vimanam {

/// The file of one game or class, locked for as long as this lives. It is shared with the Saver, so
/// it outlasts its game until that is saved. It never writes over what another running copy wrote,
/// but goes on at a fresh path.
class OwnFile : public std::enable_shared_from_this<OwnFile> {
public:
    using FreshPath = std::function<QString()>;

    /// Nothing is made until the first save.
    OwnFile(Saver& saver, Work work, FreshPath freshPath);

    /// Goes on in a stored file, which should be read after this. False if another running copy
    /// has it.
    [[nodiscard]] bool adopt(const QString& path);
    /// Empty until a file is adopted or written.
    [[nodiscard]] const QString& path() const { return path_; }
    /// The latest contents, while the disk lacks them.
    [[nodiscard]] const std::optional<QByteArray>& unsaved() const { return unsaved_; }

    void save(const QByteArray& bytes);
    /// One try, for contents that nobody would miss.
    void saveIfPossible(const QByteArray& bytes);
    void setFreshPath(FreshPath freshPath) { freshPath_ = std::move(freshPath); }
    /// To a fresh path. The old file goes only once the new one is safe.
    void moveOnNextSave() { renaming_ = true; }
    /// Gives up the unsaved contents.
    void abandon();
    /// Deletes the file too, unless another copy has changed it.
    void remove();

private:
    [[nodiscard]] bool isStillOurs();
    [[nodiscard]] std::optional<QString> write();

    Saver& saver_;
    Work work_;
    FreshPath freshPath_;
    QString path_;
    std::unique_ptr<FileLock> lock_;
    /// As the file was last read or written here.
    QByteArray onDisk_;
    std::optional<QByteArray> unsaved_;
    bool renaming_ = false;
};

}  // namespace vimanam
