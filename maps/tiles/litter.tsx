<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="litter" tilewidth="64" tileheight="64" tilecount="128" columns="32">
 <image source="litter.png" width="2048" height="256" />
 <tile id="0" type="difficult">
  <properties>
   <property name="stamp" value="mud" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1" type="difficult" />
 <tile id="2" type="difficult" />
 <tile id="3" type="difficult">
  <properties>
   <property name="stamp" value="mire" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="4" type="difficult" />
 <tile id="5" type="difficult">
  <properties>
   <property name="stamp" value="straw" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="6" type="difficult" />
 <tile id="7" type="difficult">
  <properties>
   <property name="stamp" value="rubble" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="8" type="difficult" />
 <tile id="9" type="difficult">
  <properties>
   <property name="stamp" value="rubbish heap" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="10" type="difficult" />
 <tile id="11" type="difficult">
  <properties>
   <property name="stamp" value="stones" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="12" type="difficult">
  <properties>
   <property name="stamp" value="rubbish 1" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="13" type="difficult">
  <properties>
   <property name="stamp" value="rubbish 2" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="stamp" value="puddle" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="stamp" value="wisps" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="stamp" value="leaves" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="stamp" value="petals" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="stamp" value="weeds 1" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="stamp" value="weeds 2" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="stamp" value="drain" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="stamp" value="slabs 1" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="stamp" value="slabs 2" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="32" type="difficult" />
 <tile id="33" type="difficult" />
 <tile id="34" type="difficult" />
 <tile id="35" type="difficult" />
 <tile id="36" type="difficult" />
 <tile id="37" type="difficult" />
 <tile id="38" type="difficult" />
 <tile id="39" type="difficult" />
 <tile id="40" type="difficult" />
 <tile id="41" type="difficult" />
 <tile id="42" type="difficult" />
</tileset>
