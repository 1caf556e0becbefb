//! Reads which methods a Java class declares. Chapter 4 of the JVM's specification has the format.

pub(crate) const PUBLIC: u16 = 0x0001;
pub(crate) const PRIVATE: u16 = 0x0002;
pub(crate) const STATIC: u16 = 0x0008;
pub(crate) const ABSTRACT: u16 = 0x0400;

/// The format's major version is the release of Java plus this.
const VERSION_OFFSET: u16 = 44;

// A constant starts with the tag of its kind.
const TEXT_TAG: u8 = 1;
const LONG_TAG: u8 = 5;
const DOUBLE_TAG: u8 = 6;

pub(crate) struct ClassFile {
    /// The release of Java that it was compiled for, such as 17.
    pub release: u16,
    pub flags: u16,
    pub methods: Vec<Member>,
}

/// A method or a field.
pub(crate) struct Member {
    pub flags: u16,
    pub name: String,
    /// Its type, such as `()V` for no arguments and no result.
    pub descriptor: String,
}

pub(crate) fn read(bytes: &[u8]) -> Option<ClassFile> {
    let mut rest = Rest(bytes.strip_prefix(b"\xca\xfe\xba\xbe")?);
    let _minor_version = rest.number()?;
    let release = rest.number()?.checked_sub(VERSION_OFFSET)?;
    let texts = rest.constants()?;
    let flags = rest.number()?;
    let _class_and_superclass = rest.take(4)?;
    let interface_count = rest.index()?;
    rest.take(2 * interface_count)?;
    let _fields = rest.members(&texts)?;
    Some(ClassFile {
        release,
        flags,
        methods: rest.members(&texts)?,
    })
}

struct Rest<'a>(&'a [u8]);

impl<'a> Rest<'a> {
    fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        let (taken, rest) = self.0.split_at_checked(count)?;
        self.0 = rest;
        Some(taken)
    }

    fn number(&mut self) -> Option<u16> {
        Some(u16::from_be_bytes(self.take(2)?.try_into().ok()?))
    }

    fn index(&mut self) -> Option<usize> {
        self.number().map(usize::from)
    }

    /// The constants by their index, which starts at 1. One that is no text is empty.
    fn constants(&mut self) -> Option<Vec<String>> {
        let mut texts = vec![String::new(); self.index()?];
        let mut index = 1;
        while index < texts.len() {
            let tag = self.take(1)?[0];
            let length = match tag {
                TEXT_TAG => self.index()?,
                LONG_TAG | DOUBLE_TAG => 8,
                // The other kinds are only skipped, so their sizes are all that matters.
                7 | 8 | 16 | 19 | 20 => 2,
                15 => 3,
                3 | 4 | 9..=12 | 17 | 18 => 4,
                _ => return None,
            };
            let bytes = self.take(length)?;
            if tag == TEXT_TAG {
                texts[index] = String::from_utf8_lossy(bytes).into();
            }
            let has_two_indices = tag == LONG_TAG || tag == DOUBLE_TAG;
            index += if has_two_indices { 2 } else { 1 };
        }
        Some(texts)
    }

    fn members(&mut self, texts: &[String]) -> Option<Vec<Member>> {
        let mut members = Vec::new();
        for _ in 0..self.number()? {
            members.push(Member {
                flags: self.number()?,
                name: texts.get(self.index()?)?.clone(),
                descriptor: texts.get(self.index()?)?.clone(),
            });
            for _attribute in 0..self.number()? {
                let _name = self.index()?;
                let length = u32::from_be_bytes(self.take(4)?.try_into().ok()?);
                self.take(length as usize)?;
            }
        }
        Some(members)
    }
}
