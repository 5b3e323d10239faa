//! The error codes of Discord that the bot can meet, and what they mean to it.

use crate::play::delivery::Barrier;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// It is likely to pass. So is anything that is not known.
    Passing,
    BadToken,
    /// Somebody has to change something in Discord.
    Denied(Barrier),
    /// By a server's AutoMod, for words in it.
    Blocked,
    /// Its files are refused. Without them it may pass.
    BadFiles,
    BadBody,
    ThreadArchived,
    /// The interaction takes no more answers.
    Expired,
    /// Somebody has deleted it, or it is not the bot's to edit.
    MessageGone,
}

macro_rules! codes {
    ($($class:expr => $($name:ident = $number:literal),*;)*) => {
        #[derive(Clone, Copy, PartialEq, strum::FromRepr)]
        #[repr(u64)]
        pub enum Code {
            $($($name = $number,)*)*
        }

        impl Code {
            pub fn class(self) -> Class {
                match self {
                    $($(Self::$name)|* => $class,)*
                }
            }
        }
    };
}

codes! {
    Class::Denied(Barrier::ChannelGone) => UnknownChannel = 10003;
    Class::Denied(Barrier::ServerGone) => UnknownServer = 10004;
    Class::Denied(Barrier::ThreadLocked) => ThreadLocked = 160005;
    Class::Denied(Barrier::NoPermission) =>
        UnknownApplication = 10002,
        UnknownMember = 10007,
        UnknownUser = 10013,
        UnknownTag = 10087,
        NotForBots = 20001,
        NotOurApplication = 20012,
        UnderAge = 20024,
        TooManyChannels = 30013,
        ThreadFull = 30033,
        AccountUnverified = 40002,
        MessageInForum = 40058,
        NoTagAllowed = 40066,
        TagRequired = 40067,
        MissingAccess = 50001,
        NotInDirectMessages = 50003,
        DirectMessagesClosed = 50007,
        NoTextChannel = 50008,
        VerificationLevel = 50009,
        MissingPermissions = 50013,
        WrongChannelType = 50024,
        InvalidRecipient = 50033,
        InvalidServer = 50055,
        ServerUnavailableHere = 50095,
        UserUnverified = 50178,
        NoMutualServer = 50278,
        TwoFactorRequired = 60003,
        TooManyThreads = 160006,
        TooManyAnnouncementThreads = 160007;
    Class::Blocked =>
        ForbiddenName = 20031,
        MessageBlocked = 200000,
        TitleBlocked = 200001,
        HarmfulLink = 240000;
    Class::BadFiles =>
        ExplicitContent = 20009,
        TooManyFiles = 30015,
        RequestTooLarge = 40005,
        FileTooLarge = 50045,
        InvalidUpload = 50046,
        InvalidFile = 50110,
        InvalidFileType = 50123,
        UploadNotFound = 50146,
        UploadsLimited = 400001;
    Class::BadBody =>
        TooManyCommands = 30032,
        EmptyMessage = 50006,
        InvalidBody = 50035,
        InvalidApiVersion = 50041,
        InvalidJson = 50109;
    Class::MessageGone =>
        UnknownMessage = 10008,
        AnothersMessage = 50005,
        SystemMessage = 50021;
    Class::ThreadArchived => ThreadArchived = 50083;
    Class::Expired =>
        UnknownWebhook = 10015,
        UnknownInteraction = 10062,
        InteractionFailed = 40043,
        AlreadyAnswered = 40060,
        TooManyFollowUps = 40094,
        InvalidWebhookToken = 50027;
}
