#include "core/safe_write.h"

#include <gmock/gmock.h>

#include <cerrno>
#include <iterator>

#include "support/failing_disk.h"
#include "support/files.h"

namespace vimanam {
namespace {

class SafeWrite : public testing::Test {
protected:
    [[nodiscard]] std::ptrdiff_t filesInFolder() const {
        return std::distance(std::filesystem::directory_iterator(folder.path()), {});
    }

    support::ScratchFolder folder;
    std::filesystem::path old = folder.file("old", "precious");
};

TEST_F(SafeWrite, MakesAndReplacesAFileByteForByte) {
    const std::string bytes = std::string("a\r\nb\n\x1A\0", 7) + std::string(3'000'000, 'c');
    const std::filesystem::path fresh = folder.path() / u8"என் ஆட்டம்";
    for (const std::filesystem::path& path : {fresh, old}) {
        ASSERT_FALSE(writeSafely(path, bytes));
        EXPECT_TRUE(support::bytesOf(path) == bytes);
    }
    ASSERT_FALSE(writeSafely(old, ""));
    EXPECT_EQ(std::filesystem::file_size(old), 0U);
    EXPECT_EQ(filesInFolder(), 2);
}

TEST_F(SafeWrite, NamesWhatIsInTheWay) {
    const auto trouble = [](const std::filesystem::path& path) {
        return diskTrouble(writeSafely(path, "new")).english();
    };
    EXPECT_EQ(trouble(folder.path() / "gone" / "new"), "The folder is not there.");
    EXPECT_EQ(trouble(folder.path()), "Something that is not a file already has that name.");
    EXPECT_EQ(filesInFolder(), 1);
}

TEST_F(SafeWrite, TellsAReadOnlyPlaceFromAFullOne) {
    const auto trouble = [](int number) {
        return diskTrouble({number, std::generic_category()}).english();
    };
    EXPECT_EQ(trouble(ENOSPC), "The disk is full.");
    EXPECT_EQ(trouble(EROFS), "The disk is read-only.");
    EXPECT_THAT(trouble(EACCES), testing::HasSubstr("does not allow"));
    EXPECT_THAT(trouble(EIO), testing::StartsWith("The computer says: "));
}

TEST_F(SafeWrite, LeavesAReadOnlyFileAlone) {
    using std::filesystem::perms;
    std::filesystem::permissions(old, perms::owner_read);
    const bool mayWriteAnything = std::ofstream(old, std::ios::app).is_open();
    const std::error_code error = writeSafely(old, "new");
    std::filesystem::permissions(old, perms::owner_all);
    if (mayWriteAnything) {
        GTEST_SKIP() << "Nothing is read-only to this user.";
    }
    EXPECT_EQ(error, std::errc::permission_denied);
    EXPECT_EQ(support::bytesOf(old), "precious");
}

#ifdef __linux__
TEST_F(SafeWrite, AFailedWriteOrSyncKeepsTheOldFileAndLeavesNoOther) {
    for (const support::DiskFault fault : {support::DiskFault::Write, support::DiskFault::Sync}) {
        for (const std::filesystem::path& path : {old, folder.path() / "new"}) {
            std::error_code error;
            {
                const support::FailingDisk disk(fault);
                error = writeSafely(path, "more than will fit");
            }
            EXPECT_EQ(diskTrouble(error).english(), "The disk is full.");
            EXPECT_EQ(support::bytesOf(old), "precious");
            EXPECT_EQ(filesInFolder(), 1);
        }
    }
}

TEST_F(SafeWrite, FollowsALinkAndKeepsPermissions) {
    using std::filesystem::perms;
    const std::filesystem::path link = folder.path() / std::string(255, 'l');
    std::filesystem::create_symlink("old", link);
    std::filesystem::permissions(old, perms::owner_read | perms::owner_write);
    ASSERT_FALSE(writeSafely(link, "new"));
    EXPECT_TRUE(std::filesystem::is_symlink(link));
    EXPECT_EQ(support::bytesOf(old), "new");
    EXPECT_EQ(std::filesystem::status(old).permissions(), perms::owner_read | perms::owner_write);
}
#endif

}  // namespace
}  // namespace vimanam
