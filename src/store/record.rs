use super::form::{DecodeError, Stored};
use crate::play::ServerId;

/// What is stored under one key.
pub trait Record: Stored + Clone + Send + Sync + 'static {
    type Id: Copy;

    fn key(id: Self::Id) -> String;
    fn id(&self) -> Self::Id;

    /// Whose it is. It goes with that server to another shard, and is deleted with it.
    fn server(&self) -> Option<ServerId> {
        None
    }

    /// Indexes follow from the record alone, so they can never disagree with it.
    fn indexes(&self) -> Vec<String> {
        Vec::new()
    }

    /// What the code relies on and the types cannot say, for records that somebody has edited.
    fn check(&self) -> Result<(), DecodeError> {
        Ok(())
    }

    fn decode(json: &[u8]) -> Result<Self, DecodeError> {
        let record = Self::from_form(serde_json::from_slice(json)?)?;
        record.check()?;
        Ok(record)
    }
}

/// For a record under one number: how its keys begin, the field that has its id, and that of its server.
macro_rules! keyed {
    ($prefix:literal, $($id:ident).+: $type:ty $(, in $($server:ident).+)?) => {
        type Id = $type;

        fn key(id: $type) -> String {
            format!("{}{id:020}", $prefix)
        }

        fn id(&self) -> $type {
            self.$($id).+
        }

        $(fn server(&self) -> Option<crate::play::ServerId> {
            self.$($server).+.into()
        })?
    };
}
pub(super) use keyed;
